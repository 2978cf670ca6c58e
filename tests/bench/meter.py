"""What a set of running programs has cost."""

import time
from contextlib import suppress

import psutil

MB = 1_000_000


def cpu_seconds(programs):
    """User and system time so far, with that of child processes, living or ended."""
    total = 0.0
    for program in programs:
        parent = psutil.Process(program.process.pid)
        for process in (parent, *parent.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                times = process.cpu_times()
                total += times.user + times.system + times.children_user + times.children_system
    return total


def megabytes(program):
    return psutil.Process(program.process.pid).memory_info().rss / MB


class Meter:
    """Measures the time inside its `with`."""

    def __init__(self, programs):
        self._programs = programs

    def __enter__(self):
        self._cpu, self._clock = cpu_seconds(self._programs), time.monotonic()
        return self

    def __exit__(self, *error):
        self.cpu = cpu_seconds(self._programs) - self._cpu
        self.seconds = time.monotonic() - self._clock
