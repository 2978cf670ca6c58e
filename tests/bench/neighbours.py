"""What the other tables feel of one visitor who asks too much, and what a long career costs."""

import asyncio
import gc
import json
import math
import time
from collections import Counter

from tests.bench import load, ludo, visitors
from tests.bench.meter import Meter, megabytes
from tests.servers import ROOT

TABLES = 50
INTERVAL = 0.5
TARGET_P99_MS = 150
CAREERS = (500, 5000)
PROFILE_ROUNDS, PROFILE_SECONDS = 3, 1.5
TARGET_PROFILE_RATIO = 2
# The limits are part of what is measured, and each visitor has an address of its own.
SETTINGS = {"LUDO_RATE_LIMITS": "on", "LUDO_TRUSTED_PROXIES": "127.0.0.1", "PYTHONPATH": ROOT}


async def run(server, seconds):
    async with ludo.site(server, **SETTINGS) as site:
        short, long = await make_members(site)
        await compare_profiles(site, short, long)
        print(f"{server}, SQLite, {TABLES} tables acting every {INTERVAL} s, beside:")
        tables = await load.make(TABLES, site.table)
        waiting = await visitors.fill_the_lobby(site)
        gc.freeze()  # or the latencies would include this program's own pauses
        await load.paced(tables, site.programs, 2, INTERVAL)
        # What it is called, the visitor, and the least time from one of its rounds to the next.
        for name, visitor, pause in [
            ("nobody", visitors.nobody(site), math.inf),
            ("15 Quick play clicks at once", visitors.quick_play(site), 3),
            ("the same, by one who waits at five", visitors.quick_play_at_five(site), 3),
            ("refused moves from five", visitors.refused_moves(site), 0.05),
            ("40 sign-ins at once", visitors.sign_ins(site), 0),
            ("a profile of 5,000 games", visitors.profile(site, long), 0),
            ("500 unfinished requests", visitors.unfinished_requests(site), math.inf),
            ("a form of 200,000 fields", visitors.huge_form(site), 0),
        ]:
            async with visitor as round:
                paced, answers = await asyncio.gather(
                    load.paced(tables, site.programs, seconds, INTERVAL),
                    repeat(round, pause, seconds),
                )
                report(name, paced, answers, megabytes(site.servers[0]))
        await asyncio.gather(load.close(tables), *(socket.close() for socket in waiting))


async def make_members(site):
    arguments = (visitors.MEMBERS, visitors.PASSWORD, CAREERS)
    script = f"from tests.bench import members; members.make(*{arguments!r})"
    return json.loads(await asyncio.to_thread(site.servers[0].manage, "shell", "-v0", "-c", script))


async def repeat(round, pause, seconds):
    answers, due, end = Counter(), 0, time.monotonic() + seconds
    async with asyncio.timeout(seconds + load.PATIENCE):
        while max(due, time.monotonic()) < end:
            await asyncio.sleep(max(0, due - time.monotonic()))
            due = time.monotonic() + pause
            answers.update(await round())
    return answers


def report(name, paced, answers, memory):
    p99 = paced.milliseconds(99)
    print(
        f"  {name:36} p50 {paced.milliseconds(50):5.1f} ms, p99 {p99:5.1f} ms, slowest "
        f"{1000 * max(paced.latencies):4.0f} ms, {paced.cpu / paced.seconds:4.0%} of a core, "
        f"{memory:.0f} MB; under {TARGET_P99_MS} ms: {verdict(p99 < TARGET_P99_MS)}",
        *(f"{count:,} {answer}" for answer, count in answers.items()),
        sep="; ",
    )


async def compare_profiles(site, *members):
    """The two take turns, on a site where nothing else goes on."""
    cpu, loads = Counter(), Counter()
    for member in members * PROFILE_ROUNDS:
        async with visitors.profile(site, member) as fetch:
            await fetch()
            with Meter(site.programs) as meter:
                loads[member] += (await repeat(fetch, 0, PROFILE_SECONDS)).total()
        cpu[member] += meter.cpu
    short, long = (1000 * cpu[member] / loads[member] for member in members)
    print(
        f"A profile costs {short:.1f} ms of CPU at {CAREERS[0]:,} games and {long:.1f} ms at "
        f"{CAREERS[1]:,}; at most {TARGET_PROFILE_RATIO} times: "
        f"{verdict(long <= TARGET_PROFILE_RATIO * short)}"
    )


def verdict(is_met):
    return "met" if is_met else "MISSED"
