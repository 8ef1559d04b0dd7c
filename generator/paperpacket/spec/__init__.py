"""File → `Packet` and `Task`, with the line and column of everything in them."""

from paperpacket.library import library_files
from paperpacket.spec.model import Names, Packet, Part, Pick, Role, Section, Source, Step, Task
from paperpacket.spec.packets import load, load_source, load_text

__all__ = [
    "Names", "Packet", "Part", "Pick", "Role", "Section", "Source", "Step", "Task",
    "library_files", "load", "load_source", "load_text",
]  # fmt: skip
