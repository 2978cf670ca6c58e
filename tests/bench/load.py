"""Ways to drive tables. A table's `act` returns when the last of its players has the result."""

import asyncio
import time
from typing import NamedTuple

from websockets.asyncio.client import connect

from tests.bench.meter import Meter

PATIENCE = 300
AT_ONCE = 8


class Run(NamedTuple):
    latencies: list[float]
    cpu: float
    seconds: float

    @property
    def per_cpu_second(self):
        return len(self.latencies) / self.cpu

    @property
    def per_second(self):
        return len(self.latencies) / self.seconds

    def milliseconds(self, percentile):
        return 1000 * sorted(self.latencies)[len(self.latencies) * percentile // 100]


def together(runs):
    latencies = [latency for run in runs for latency in run.latencies]
    return Run(latencies, sum(run.cpu for run in runs), sum(run.seconds for run in runs))


def open_socket(port, path, **options):
    return connect(
        f"ws://127.0.0.1:{port}{path}",
        compression=None,
        max_queue=None,
        open_timeout=PATIENCE,
        ping_interval=None,
        proxy=None,
        **options,
    )


async def make(count, maker):
    """The results of `maker(0)`, `maker(1)`, …, a few at a time."""
    turn = asyncio.Semaphore(AT_ONCE)

    async def one(number):
        async with turn, asyncio.timeout(PATIENCE):
            return await maker(number)

    return await asyncio.gather(*map(one, range(count)))


async def closed_loop(tables, programs, seconds):
    """Each table acts again as soon as its last action has reached everyone."""
    return await paced(tables, programs, seconds, interval=0)


async def paced(tables, programs, seconds, interval):
    """Each table acts once an interval, with the tables spread evenly over it."""
    latencies = []
    start = time.monotonic()

    async def drive(number, table):
        due = start + interval * number / len(tables)
        while max(due, time.monotonic()) < start + seconds:
            await table.prepare()
            if interval:
                await asyncio.sleep(due - time.monotonic())
            sent = time.monotonic()
            await table.act()
            latencies.append(time.monotonic() - sent)
            due += interval

    with Meter(programs) as meter:
        async with asyncio.timeout(seconds + PATIENCE):
            await asyncio.gather(*(drive(*each) for each in enumerate(tables)))
    return Run(latencies, meter.cpu, meter.seconds)


async def close(tables):
    await asyncio.gather(*(socket.close() for table in tables for socket in table.sockets))
