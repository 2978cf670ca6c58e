"""One process is restarted under a crowd: what it costs to bring them back, and who feels it."""

import asyncio
import gc
import random
import time
from contextlib import suppress
from statistics import median

from websockets.exceptions import WebSocketException

from tests.bench import baselines, load, ludo
from tests.bench.meter import Meter, megabytes

PAGE_RETRY_SECONDS = 5
PAGE_ANSWER_SECONDS = 7
RUNNING_TABLES = 50
RUNNING_INTERVAL = 0.5
TARGET_RATIO = 5
TARGET_SECONDS = 20
TARGET_P99_MS = 250


async def run(server, size):
    print(f"{server}, SQLite, restarted under {size:,} tables of 4")
    async with ludo.site(server) as site:
        tables = await site.stored_tables(size)
        await load.make(size, lambda number: tables[number].connect())
        await load.paced(tables, site.programs, 2, 2)  # Every game has a log to read.
        await load.paced(tables, site.programs, 2, 2)
        gc.disable()  # or the latencies would include this program's own pauses
        await alone(site, tables)
        await beside_running_tables(site, tables)
        gc.enable()
        await load.paced(tables, site.programs, 2, 2)
        await load.close(tables)


async def alone(site, tables):
    await restart(site)
    with Meter(site.programs) as meter:
        waits = await bring_back(tables)
    print(
        f"  half back at their positions after {median(waits):.1f} s, all {len(waits):,} after "
        f"{max(waits):.1f} s; {megabytes(site.servers[0]):.0f} MB; target {TARGET_SECONDS} s: "
        f"{verdict(max(waits) <= TARGET_SECONDS)}"
    )
    ours, bare = meter.cpu / len(waits), await bare_daphne_cpu(tables) / len(waits)
    print(
        f"  CPU for each socket: {1000 * ours:.2f} ms, bare daphne {1000 * bare:.2f} ms, ratio "
        f"{ours / bare:.1f}; target {TARGET_RATIO}: {verdict(ours / bare <= TARGET_RATIO)}"
    )


async def beside_running_tables(site, tables):
    """A few tables are back first, and play on while the rest arrive."""
    running, late = tables[:RUNNING_TABLES], tables[RUNNING_TABLES:]
    await restart(site)
    began = time.monotonic()
    await asyncio.gather(*(table.connect() for table in running))
    crowd, runs = asyncio.create_task(bring_back(late)), []
    while not crowd.done():
        runs.append(await load.paced(running, site.programs, 2, RUNNING_INTERVAL))
    waits, played = await crowd, load.together(runs)
    p99 = played.milliseconds(99)
    print(
        f"  {len(running)} tables that act every {RUNNING_INTERVAL} s while {len(waits):,} arrive "
        f"(in {time.monotonic() - began:.0f} s): p50 {played.milliseconds(50):.0f} ms, p99 "
        f"{p99:.0f} ms; target {TARGET_P99_MS} ms: {verdict(p99 < TARGET_P99_MS)}"
    )


async def bare_daphne_cpu(tables):
    """The same crowd, with the same headers and timing, is accepted and nothing more."""
    async with baselines.bare_daphne(frame_bytes=0) as bare:

        async def connect(table, guest):
            await asyncio.sleep(random.uniform(0, PAGE_RETRY_SECONDS))
            headers = {"origin": guest.server.url, "additional_headers": guest.headers}
            return await load.open_socket(bare.port, f"/{table.code}?0", **headers)

        with Meter(bare.programs) as meter:
            sockets = await asyncio.gather(*(connect(t, g) for t in tables for g in t.guests))
        for socket in sockets:
            socket.transport.abort()
    return meter.cpu


async def restart(site):
    (server,) = site.servers
    began = time.monotonic()
    await asyncio.to_thread(server.stop)
    stopped = time.monotonic()
    await asyncio.to_thread(server.start)
    print(f"  stopped in {stopped - began:.1f} s, listening in {time.monotonic() - stopped:.1f} s")


async def bring_back(tables):
    """How long each player took to see their position again."""
    began = time.monotonic()

    async def player(table, number):
        table.sockets[number], state = await come_back(table.guests[number], table.code)
        assert (state.seq, state.position) == (table.state.seq, table.state.position)
        return time.monotonic() - began

    async with asyncio.timeout(load.PATIENCE):
        return await asyncio.gather(*(player(t, number) for t in tables for number in range(4)))


async def come_back(guest, code):
    """As a page does that has been trying for a while, and gives up on a silent line."""
    while True:
        await asyncio.sleep(random.uniform(0, PAGE_RETRY_SECONDS))
        socket = None
        with suppress(OSError, WebSocketException):  # TimeoutError is an OSError.
            socket = await asyncio.wait_for(guest.connect(f"tables/{code}"), PAGE_ANSWER_SECONDS)
            await socket.send('{"type":"ping"}')
            while True:
                frame = ludo.decode(await asyncio.wait_for(socket.recv(), PAGE_ANSWER_SECONDS))
                if frame.type == "state":
                    return socket, frame
        if socket:
            socket.transport.abort()


def verdict(is_met):
    return "met" if is_met else "MISSED"
