"""Printable maths packets with different numbers for every student and a proved key."""

from importlib import import_module
from typing import TYPE_CHECKING

from paperpacket.version import VERSION as __version__

if TYPE_CHECKING:
    from paperpacket.catalogue import search
    from paperpacket.faults import Fault, FaultError
    from paperpacket.judging import Judgement, judge
    from paperpacket.pipeline.api import build
    from paperpacket.pipeline.building import Built
    from paperpacket.pipeline.checking import check
    from paperpacket.pipeline.follow_up import follow_up
    from paperpacket.pipeline.marking import mark, write_template
    from paperpacket.pipeline.options import Options
    from paperpacket.pipeline.reprinting import add_latecomer, reprint
    from paperpacket.pipeline.screening import write_screen
    from paperpacket.pipeline.starting import new
    from paperpacket.roster import Student

# Each is imported when it is first used, so that `--help` starts at once.
_HOMES = {
    "Built": "pipeline.building",
    "Fault": "faults",
    "FaultError": "faults",
    "Judgement": "judging",
    "Options": "pipeline.options",
    "Student": "roster",
    "add_latecomer": "pipeline.reprinting",
    "build": "pipeline.api",
    "check": "pipeline.checking",
    "follow_up": "pipeline.follow_up",
    "judge": "judging",
    "mark": "pipeline.marking",
    "new": "pipeline.starting",
    "reprint": "pipeline.reprinting",
    "search": "catalogue",
    "write_screen": "pipeline.screening",
    "write_template": "pipeline.marking",
}
__all__ = [
    "Built",
    "Fault",
    "FaultError",
    "Judgement",
    "Options",
    "Student",
    "__version__",
    "add_latecomer",
    "build",
    "check",
    "follow_up",
    "judge",
    "mark",
    "new",
    "reprint",
    "search",
    "write_screen",
    "write_template",
]


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'paperpacket' has no attribute {name!r}")
    return getattr(import_module(f"paperpacket.{_HOMES[name]}"), name)
