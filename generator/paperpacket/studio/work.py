"""What runs in a worker process. The last argument of each job reports progress."""

from dataclasses import replace

from paperpacket.faults import Place, fault
from paperpacket.pipeline import checking, previews
from paperpacket.pipeline.building import Made, make
from paperpacket.pipeline.classes import class_title, read_class
from paperpacket.pipeline.folder import Folder
from paperpacket.pipeline.options import Options, Progress
from paperpacket.pipeline.own_packets import first_text, open_text, packet_name, read_packet_text, title_in
from paperpacket.roster import Student
from paperpacket.spec import Packet, library_files, load, load_text
from paperpacket.spec.assembly import assemble
from paperpacket.studio.orders import Printing, Source

FONTS = "fonts"


def warm_up() -> None:
    """One real preview, which imports and loads all that the next one needs."""
    previews.preview(load_text(first_text("Warm"), "warm"), Student(""), "1", Options())


def sample(name: str, progress: Progress) -> previews.Sample:
    return previews.library_sample(name)


def preview(folder: Folder, given: Printing, progress: Progress) -> previews.Preview:
    first = _students(folder, given)[0]
    return previews.preview(
        _packet(folder, given.source), first, given.seed, _options(folder, given), progress
    )


def variants(folder: Folder, given: Printing, progress: Progress) -> bytes:
    return previews.sample_variants(_packet(folder, given.source), given.seed, progress)


def check(folder: Folder, given: Printing, progress: Progress) -> dict[str, object]:
    report = checking.check(_packet(folder, given.source), progress=progress)
    notes = [
        f"The answer of `{task.id}` is exact, but not checked a second way. Add a step or a `verify`."
        for task in report.tasks
        if task.unbacked
    ]
    return {
        "faults": report.faults,
        "variants": sum(task.checked for task in report.tasks) or report.packets[0].checked,
        "exhaustive": all(each.coverage == "all" for each in report.tasks)
        and report.packets[0].coverage == "all",
        "notes": notes,
    }


def build(folder: Folder, given: Printing, progress: Progress) -> Made:
    packet = _packet(folder, given.source)
    return make(packet, _students(folder, given), given.seed, _options(folder, given), progress)


def _packet(folder: Folder, source: Source) -> Packet:
    if source.tasks:
        text = assemble(source.tasks, source.title.strip())
        return load_text(text, packet_name(title_in(text, "worksheet")))
    if source.file:
        text = read_packet_text(folder, source.file)[0] if source.text is None else source.text
        return open_text(folder, source.file, text)
    if source.library not in library_files():
        raise fault("the library has no such packet", Place(source.library))
    return load(library_files()[source.library])


def _students(folder: Folder, given: Printing) -> tuple[Student, ...]:
    return (
        read_class(folder, given.class_file)[0].students
        if given.class_file
        else (Student(""),) * given.copies
    )


def _options(folder: Folder, given: Printing) -> Options:
    named = given.options.class_name.strip() or (class_title(given.class_file) if given.class_file else "")
    return replace(given.options, class_name=named, fonts=tuple(folder.files(FONTS, (".ttf",))))
