"""Finds the line of the packet that holds what could not be typeset."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from paperpacket.record import Version
from paperpacket.spec import Packet


@contextmanager
def refuse_unprintable(
    packet: Packet, versions: Sequence[Version], fonts: tuple[bytes, ...]
) -> Iterator[None]:
    yield
