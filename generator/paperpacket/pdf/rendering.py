"""A Document in, the bytes of a PDF out: pages are set copy by copy, then placed on sheets."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass, replace

from paperpacket.document import Copy, Document, Printing
from paperpacket.pdf.drawings import image_name
from paperpacket.pdf.graphics import moved
from paperpacket.pdf.paging import Page, Pager
from paperpacket.pdf.sheets import Slot, impose
from paperpacket.pdf.tags import Structure, artifact
from paperpacket.pdf.writer import Bookmark, Writer

_COMPRESSION = 2  # higher levels take twice as long to save a tenth


@dataclass(frozen=True, slots=True)
class Rendered:
    data: bytes
    pages: tuple[tuple[int, int], ...]  # each copy's first and last PDF page, from 1, padding included


class _Pages:
    """Every page so far, compressed so that a whole district fits in memory."""

    def __init__(self, document: Document) -> None:
        self.streams: dict[Slot, bytes] = {}
        self.headings: list[tuple[Slot, str, float]] = []
        self.glyphs = 0
        self.unused_images = {image_name(key): key for key in document.images}

    def add(self, slot: Slot, page: Page) -> None:
        self.streams[slot] = _packed(page.ops)
        self.headings += [(slot, title, y) for title, y in page.bookmarks]
        self.glyphs |= page.glyphs
        self.unused_images = {name: key for name, key in self.unused_images.items() if name not in page.ops}


def render(document: Document, printing: Printing, progress: Callable[[int], None] | None = None) -> Rendered:
    """`progress` is told how many copies are done."""
    pager, pages = Pager(document, printing), _Pages(document)
    copies: list[Copy] = []
    lengths: list[int] = []
    for index, copy in enumerate(document.copies):
        before = len(pages.streams)
        for number, page in enumerate(pager.pages(copy)):
            pages.add((index, number), page)
        copies.append(replace(copy, blocks=()))
        lengths.append(len(pages.streams) - before)
        if progress:
            progress(len(copies))
    if not copies:
        raise ValueError("A document needs at least one copy.")

    sides = impose(lengths, printing)
    side_of = {slot: index for index, side in enumerate(sides) for slot in side}
    structure = Structure() if printing.tagged else None
    for slot in sorted(side_of):
        if slot not in pages.streams:
            pages.add(slot, pager.padding(copies[slot[0]]))
        elif structure:
            pages.streams[slot] = _packed(structure.read(_unpacked(pages.streams[slot]), side_of[slot]))

    width, height = pager.geometry[:2]
    writer = Writer(document, (width if printing.layout == "single" else 2 * width, height), printing.tagged)
    for side in sides:
        streams = [pages.streams.pop(slot) for slot in side]
        if printing.layout != "single":
            ops = "".join(moved(_unpacked(stream), i * width, 0) for i, stream in enumerate(streams))
            if side[0][0] != side[-1][0]:
                ops += artifact(f"q 0.5 w 0.45 G [4 4] 0 d {width:.2f} 0 m {width:.2f} {height:.2f} l S Q\n")
            streams = [_packed(ops)]
        writer.add_page(streams[0])

    outlines: list[list[Bookmark]] = [[] for _ in copies]
    for slot, title, y in pages.headings:
        outlines[slot[0]].append(Bookmark(title, side_of[slot], y + 12))
    bookmarks: list[Bookmark] = []
    for index, (copy, headings) in enumerate(zip(copies, outlines, strict=True)):
        bookmarks += (
            [Bookmark(copy.bookmark, side_of[index, 0], height, headings)] if copy.bookmark else headings
        )

    spans: dict[int, tuple[int, int]] = {}
    for (index, _), number in side_of.items():
        spans[index] = (spans[index][0] if index in spans else number + 1, number + 1)
    images = sorted(set(document.images) - set(pages.unused_images.values()))
    return Rendered(writer.finish(pages.glyphs, images, bookmarks, structure), tuple(spans.values()))


def _packed(ops: str) -> bytes:
    return zlib.compress(ops.encode("ascii"), _COMPRESSION)


def _unpacked(stream: bytes) -> str:
    return zlib.decompress(stream).decode("ascii")
