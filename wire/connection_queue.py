"""Sockets are let in a few batches at a time, in the order of their coming.

After a restart thousands come at once. Opened side by side, none would be ready until nearly
all were, their pages would give up and come again, and running games would queue behind them.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import Any

from wire import outages

AT_ONCE = 25
MAX_PARTY = 6
REASSURE_SECONDS = 3.0

_places = asyncio.Semaphore(AT_ONCE)


class _Party:
    """Those who wait for the same table share a place, so that it is read and written once."""

    def __init__(self) -> None:
        self.size = 0
        self.place = asyncio.create_task(_places.acquire())

    @property
    def has_room(self) -> bool:
        return self.size < MAX_PARTY and not self.place.done()


_parties: dict[str, _Party] = {}


@asynccontextmanager
async def turn(
    reassure: Callable[[], None],
    meanwhile: Callable[[], Coroutine[Any, Any, None]] | None = None,
    bound_for: str = "",
) -> AsyncIterator[None]:
    """Wait for a turn. Until it comes, run `meanwhile` and call `reassure` every few seconds."""
    if not _places.locked():
        async with _places:
            yield
        return
    party = _parties.get(bound_for)
    if not (bound_for and party and party.has_room):
        party = _parties[bound_for] = _Party()
    party.size += 1
    waiting = [asyncio.create_task(_remind(reassure))]
    if meanwhile:
        waiting.append(asyncio.create_task(meanwhile()))
    try:
        try:
            await asyncio.shield(party.place)
        finally:
            for task in waiting:
                task.cancel()
        yield
    finally:
        _leave(party, bound_for)


def _leave(party: _Party, bound_for: str) -> None:
    party.size -= 1
    if not party.size:
        if _parties.get(bound_for) is party:
            del _parties[bound_for]
        if not party.place.cancel():
            _places.release()


async def _remind(reassure: Callable[[], None]) -> None:
    while True:
        await asyncio.sleep(REASSURE_SECONDS)
        outages.note_trouble()  # Nobody loses a turn or a seat while we keep them out.
        reassure()
