"""A class list, as schools export it → students."""

from paperpacket.roster.reading import parse_roster, read_roster
from paperpacket.roster.students import Roster, Student

__all__ = ["Roster", "Student", "parse_roster", "read_roster"]
