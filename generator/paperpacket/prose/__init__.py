"""A teacher's text: read once into a template, then filled with each variant's values."""

from paperpacket.prose.display import value_line
from paperpacket.prose.fill import Filling
from paperpacket.prose.markdown import read_line, read_prose
from paperpacket.prose.template import Prose

__all__ = ["Filling", "Prose", "read_line", "read_prose", "value_line"]
