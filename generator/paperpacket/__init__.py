"""Printable maths packets with different numbers for every student and a proved key."""
