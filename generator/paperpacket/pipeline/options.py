"""What a teacher can choose about a build."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

MOST_STUDENTS = 10_000
MOST_PROBLEMS_IN_A_BUILD = 250_000
MOST_LETTERED_VERSIONS = 26
LARGE_PRINT = 18
TYPE_SIZES = range(9, 29)

# Told the stage, how many are done, and of how many. It may raise, to cancel the work.
Progress = Callable[[str, int, int], None]


def no_progress(stage: str, done: int, total: int) -> None:
    pass


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """The command line's options, under the same names."""

    paper: Literal["letter", "a4"] = "letter"
    layout: Literal["single", "two-up", "booklet"] = "single"
    pad: bool = True
    fit: int = 0
    key: Literal["full", "compact", "worked", "filled"] = "full"
    versions: int = 0
    spares: int = 0
    separate: bool = False
    school: str = ""
    class_name: str = ""
    date: str = ""
    size: int = 0  # of the type, in points; 0 leaves it to the packet
    legible: bool = False
    level: Literal["support", "core", "extension"] | None = None
    tagged: bool = False
    fonts: tuple[Path, ...] = ()
