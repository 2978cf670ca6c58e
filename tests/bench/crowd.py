"""One process with 100, then 1,000, then 2,500 tables, and a full lobby."""

import asyncio
import gc
from contextlib import suppress

from websockets.exceptions import ConnectionClosed

from tests.bench import load, ludo
from tests.bench.meter import megabytes

SIZES = (100, 1000, 2500)
IN_LOBBY = 200
INTERVAL = 2
TARGET_P99_MS = 100
TARGET_MB = 600


async def run(server, seconds):
    print(f"{server}, SQLite, {IN_LOBBY} in the lobby, an action per table every {INTERVAL} s")
    async with ludo.site(server) as site:
        lobby = await load.make(IN_LOBBY, lambda number: enter_lobby(site, number))
        stored, tables = await site.stored_tables(SIZES[-1]), []
        for size in SIZES:
            before, more = megabytes(site.servers[0]), size - len(tables)
            await connect(stored[len(tables) : size])
            tables = stored[:size]
            await load.paced(tables, site.programs, INTERVAL, INTERVAL)
            gc.disable()  # or the latencies would include this program's own pauses
            paced = await load.paced(tables, site.programs, seconds, INTERVAL)
            gc.enable()
            memory = megabytes(site.servers[0])
            flat_out = await load.closed_loop(tables, site.programs, seconds / 3)
            p99 = paced.milliseconds(99)
            print(
                f"  {size:5,} tables: p50 {paced.milliseconds(50):.1f} ms, p99 {p99:.1f} ms, "
                f"{paced.cpu / paced.seconds:.0%} of a core, {memory:.0f} MB, "
                f"{1000 * (memory - before) / (4 * more):.0f} KB per added socket; CPU per action "
                f"{1e6 / paced.per_cpu_second:.0f} µs, flat out {1e6 / flat_out.per_cpu_second:.0f}"
            )
        verdict = "met" if p99 < TARGET_P99_MS and memory < TARGET_MB else "MISSED"
        print(f"  target p99 under {TARGET_P99_MS} ms and {TARGET_MB} MB: {verdict}")
        assert not any(listener.done() for listener in lobby), "someone fell out of the lobby"
        await load.close(tables)


async def connect(tables):
    await load.make(len(tables), lambda number: tables[number].connect())


async def enter_lobby(site, number):
    socket = await (await site.guest(number)).connect("lobby")

    async def listen():
        with suppress(ConnectionClosed):
            async for _frame in socket:
                pass

    return asyncio.create_task(listen())
