"""What evaluation asks of algebra."""

from fractions import Fraction

from paperpacket.notation.errors import UndecidedError
from paperpacket.notation.tree import Node
from paperpacket.notation.values import Algebra, Value


class _Backend:
    def constant(self, tree: Node) -> Value:
        raise UndecidedError("irrational numbers are not handled")

    def enclose(self, tree: Node, digits: int) -> tuple[Fraction, Fraction]:
        raise UndecidedError("irrational numbers are not handled")

    def rewrite(self, function: str, args: tuple[Value, ...]) -> Value:
        raise UndecidedError(f"`{function}` is not handled")


ALGEBRA: Algebra = _Backend()
