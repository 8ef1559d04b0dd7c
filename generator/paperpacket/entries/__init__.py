"""What a teacher wrote, with its places in the file: the input of everything that reads part of a packet."""

from paperpacket.entries.formula import Formula
from paperpacket.entries.nodes import Entry, Listing, Mapping, Scalar
from paperpacket.entries.reader import Reader

__all__ = ["Entry", "Formula", "Listing", "Mapping", "Reader", "Scalar"]
