"""Record → the PDF files and their names. A first build and a reprint both come this way."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from paperpacket.pipeline.options import Progress, no_progress
from paperpacket.pipeline.publish import file_word
from paperpacket.printout import key_document, key_printing, student_document
from paperpacket.record import Record, Version

PACKETS, KEYS = Path("packets"), Path("answer_keys")


def stem_of(record: Record) -> str:
    return f"{file_word(record.name)}-{record.code}"


def by_class(versions: Sequence[Version], stem: str) -> dict[str, list[Version]]:
    """File stem → its versions: one file for each class, where there are several."""
    groups: defaultdict[str, list[Version]] = defaultdict(list)
    for version in versions:
        groups[version.group].append(version)
    if len(groups) == 1:
        return {stem: list(versions)}
    stems: dict[str, list[Version]] = {}
    for position, (group, members) in enumerate(groups.items(), 1):
        name = f"{stem}-{file_word(group or 'others')}"
        # "7/A" and "7a" are one file name on Windows.
        taken = name.casefold() in map(str.casefold, stems)
        stems[f"{name}_{position}" if taken else name] = members
    return stems


def render_packets(
    record: Record, versions: Sequence[Version], stem: str, progress: Progress = no_progress
) -> tuple[dict[Path, bytes], dict[int, tuple[int, int]]]:
    """The files, and the pages of each version by its number."""
    from paperpacket.pdf import render

    files: dict[Path, bytes] = {}
    paged: dict[int, tuple[int, int]] = {}
    printing = record.settings.printing

    def report(done: int) -> None:
        progress("Laying out", len(paged) + done, len(versions))

    for name, members in by_class(versions, stem).items():
        rendered = render(student_document(record, members), printing, report)
        files[PACKETS / f"{name}.pdf"] = rendered.data
        paged.update(zip((version.number for version in members), rendered.pages, strict=True))
    if record.settings.separate and len(versions) > 1:
        for done, version in enumerate(versions):
            progress("Writing each student's file", done, len(versions))
            name = f"{version.number:03}-{file_word(version.student or 'unnamed')}.pdf"
            files[PACKETS / stem / name] = render(
                student_document(record, [version]), replace(printing, pad=False)
            ).data
    return files, paged


def render_keys(
    record: Record, versions: Sequence[Version], stem: str, progress: Progress = no_progress
) -> dict[Path, bytes]:
    from paperpacket.pdf import render

    def report(done: int) -> None:
        progress("Laying out the key", min(done, len(versions)), len(versions))

    return {
        KEYS / f"{name}-key.pdf": render(key_document(record, members), key_printing(record), report).data
        for name, members in by_class(versions, stem).items()
    }
