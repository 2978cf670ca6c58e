"""Memory while games come and go, each at a new table with new sockets."""

import asyncio

from tests.bench import load, ludo
from tests.bench.meter import megabytes

AT_ONCE = 25
READINGS = 4


async def run(games):
    print(f"daphne, SQLite, {games:,} quick two-player Classic games, {AT_ONCE} at a time")
    async with ludo.site() as site:
        guests = await load.make(2 * AT_ONCE, site.guest)
        pairs = list(zip(guests[::2], guests[1::2], strict=True))
        each = max(1, games // READINGS // AT_ONCE)
        for reading in range(1, READINGS + 1):
            await asyncio.gather(*(play(site, pair, each) for pair in pairs))
            finished, memory = reading * each * AT_ONCE, megabytes(site.servers[0])
            print(f"  {finished:5,} games, {site.actions:7,} actions: {memory:.1f} MB")


async def play(site, guests, games):
    for _ in range(games):
        async with asyncio.timeout(load.PATIENCE):
            table = await site.seat(guests, house_rules=["quick"])
            while table.state.status != "over":
                await table.act()
            await load.close([table])
