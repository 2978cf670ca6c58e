"""Sockets are let in a few batches at a time, in the order of their coming.

After a restart thousands come at once. Opened side by side, none would be ready until nearly
all were, their pages would give up and come again, and running games would queue behind them.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import Any

from wire import outages

AT_ONCE = 200
REASSURE_SECONDS = 3.0

_places = asyncio.Semaphore(AT_ONCE)


@asynccontextmanager
async def turn(
    reassure: Callable[[], None], meanwhile: Callable[[], Coroutine[Any, Any, None]] | None = None
) -> AsyncIterator[None]:
    """Wait for a turn. Until it comes, run `meanwhile` and call `reassure` every few seconds."""
    waiting = []
    if _places.locked():
        waiting.append(asyncio.create_task(_remind(reassure)))
        if meanwhile:
            waiting.append(asyncio.create_task(meanwhile()))
    try:
        await _places.acquire()
    finally:
        for task in waiting:
            task.cancel()
    try:
        yield
    finally:
        _places.release()


async def _remind(reassure: Callable[[], None]) -> None:
    while True:
        await asyncio.sleep(REASSURE_SECONDS)
        outages.note_trouble()  # Nobody loses a turn or a seat while we keep them out.
        reassure()
