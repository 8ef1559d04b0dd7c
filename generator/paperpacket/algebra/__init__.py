"""Everything that needs sympy. It is imported on first use, because that alone takes half a second."""

from paperpacket.algebra.backend import ALGEBRA
from paperpacket.algebra.equivalence import equivalent, is_relation
from paperpacket.algebra.exclusions import excluded

__all__ = ["ALGEBRA", "equivalent", "excluded", "is_relation"]
