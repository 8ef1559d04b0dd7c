"""Dealt problems → what the record keeps of a student's packet."""

from paperpacket.compose.problems import write_problem
from paperpacket.compose.versions import compose

__all__ = ["compose", "write_problem"]
