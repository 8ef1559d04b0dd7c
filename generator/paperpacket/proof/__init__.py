"""A variant → proved, or faults with a counterexample. sympy is imported when the first proof begins."""

from paperpacket.notation.values import Values
from paperpacket.proof.backing import Assurance, assurance
from paperpacket.spec import Packet, Task

__all__ = ["Assurance", "assurance", "prove", "prove_prose"]


def prove(task: Task, values: Values) -> None:
    """Raises `FaultError` with all that is wrong in this variant."""
    from paperpacket.proof.variant import prove_variant

    prove_variant(task, values)


def prove_prose(packet: Packet, values: Values) -> None:
    """The same for the packet's `verify`, and for the text and figures of its sections."""
    from paperpacket.proof.sections import prove_sections

    prove_sections(packet, values)
