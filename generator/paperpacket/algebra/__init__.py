"""Everything that needs sympy. It is imported on first use, because that alone takes half a second."""

from paperpacket.algebra.backend import ALGEBRA

__all__ = ["ALGEBRA"]
