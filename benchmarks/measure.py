"""Times whole commands, from a cold start, and watches their memory."""

import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from typing import NamedTuple

import psutil

PAPERPACKET = (sys.executable, "-m", "paperpacket")


class Measured(NamedTuple):
    seconds: float
    mebibytes: float  # of the largest process


def once(command):
    """Run in an empty folder, so that nothing from an earlier run can help."""
    peak, finished = 0, threading.Event()

    def watch(process):
        nonlocal peak
        while not finished.wait(0.1):
            with suppress(psutil.Error):
                peak = max(peak, *(each.memory_info().rss for each in (process, *process.children())))

    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        process = psutil.Popen(
            list(map(str, command)), cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
        )
        threading.Thread(target=watch, args=(process,), daemon=True).start()
        _, errors = process.communicate()
        seconds = time.perf_counter() - start
        finished.set()
    if process.returncode:
        sys.exit(f"{command} failed:\n{errors.decode()}")
    return Measured(seconds, peak / 2**20)


def side_by_side(repeats, *commands):
    """Commands take turns, so that a busy moment slows each alike. Gives median times and peak memory."""
    rounds = [[once(command) for command in commands] for _ in range(repeats)]
    return [
        Measured(statistics.median(run.seconds for run in runs), max(run.mebibytes for run in runs))
        for runs in zip(*rounds, strict=True)
    ]
