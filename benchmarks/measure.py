"""Times whole commands, from a cold start, and watches their memory."""

import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from typing import NamedTuple

import psutil

PAPERPACKET = (sys.executable, "-m", "paperpacket")


class Measured(NamedTuple):
    seconds: float
    mebibytes: float  # of the largest process


def _run(command, watched=False):
    """Run in an empty folder, so that nothing from an earlier run can help."""
    peak = 0
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)), cwd=folder, stdout=subprocess.DEVNULL, stderr=errors
        )
        while watched and process.poll() is None:
            with suppress(psutil.Error):
                parent = psutil.Process(process.pid)
                peak = max(peak, *(each.memory_info().rss for each in (parent, *parent.children())))
            time.sleep(0.01)
        if process.wait():
            errors.seek(0)
            sys.exit(f"{command} failed:\n{errors.read().decode()}")
        return Measured(time.perf_counter() - start, peak / 2**20)


def side_by_side(repeats, *commands):
    """Commands take turns, so that a busy moment slows each alike. Gives median times and peak memory.

    Watching memory takes processor time from the command, so it has a run of its own.
    """
    peaks = [_run(command, watched=True).mebibytes for command in commands]
    rounds = [[_run(command).seconds for command in commands] for _ in range(repeats)]
    times = (statistics.median(runs) for runs in zip(*rounds, strict=True))
    return [Measured(*pair) for pair in zip(times, peaks, strict=True)]
