"""Sockets are let in a few at a time, in the order of their coming.

After a restart thousands come at once. Opened side by side, none would be ready until nearly
all were, their pages would give up and come again, and running games would queue behind them.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from wire import outages

AT_ONCE = 24
REASSURE_SECONDS = 3.0

_places = asyncio.Semaphore(AT_ONCE)


@asynccontextmanager
async def turn(reassure: Callable[[], None]) -> AsyncIterator[None]:
    """Wait for a turn, calling `reassure` every few seconds until it comes."""
    reminding = asyncio.create_task(_remind(reassure))
    try:
        async with _places:
            reminding.cancel()
            yield
    finally:
        reminding.cancel()


async def _remind(reassure: Callable[[], None]) -> None:
    while True:
        await asyncio.sleep(REASSURE_SECONDS)
        outages.note_trouble()  # Nobody loses a turn or a seat while we keep them out.
        reassure()
