"""Drawings made from a task's own values: one module for each kind."""

from paperpacket.entries import Entry, Reader
from paperpacket.figures.figure import Figure

__all__ = ["Figure", "read_figure"]


def read_figure(entry: Entry, reader: Reader) -> Figure:
    raise entry.fault("no kind of figure is known")
