"""Commits ordinary actions. Whatever queues up during one commit shares the next."""

import asyncio

from django.db import Error as DatabaseFault

from games import log
from games.play import Head
from wire import background, database

MAX_BATCH = 500

_lane = database.Lane("writer", keep_connection=True)
_queue: list[tuple[int, Head, asyncio.Future[bool]]] = []
_writing = False


def append(game: int, head: Head) -> asyncio.Future[bool]:
    """True once the action is committed; False if another action has taken its `seq`."""
    global _writing
    stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
    _queue.append((game, head, stored))
    if not _writing:
        _writing = True
        background.spawn(_drain())
    return stored


async def _drain() -> None:
    global _writing
    try:
        while _queue:
            batch = _queue[:MAX_BATCH]
            del _queue[:MAX_BATCH]
            await _write(batch)
    finally:
        _writing = False


async def _write(batch: list[tuple[int, Head, asyncio.Future[bool]]]) -> None:
    # In the same order in every process, so that two batches can't wait for each other.
    heads = sorted(((game, head) for game, head, _ in batch), key=lambda row: row[0])
    try:
        try:
            won = await _lane(_commit, heads)
        except DatabaseFault:
            # The kept connection may have died long ago. A row that did get in loses to itself.
            won = await _lane(_commit, heads)
    except Exception as error:
        for _, _, stored in batch:
            if not stored.done():
                stored.set_exception(error)
        return
    for game, head, stored in batch:
        if not stored.done():
            stored.set_result((game, head.seq) in won)


def _commit(heads: list[tuple[int, Head]]) -> set[tuple[int, int]]:
    with database.turn_to_write():  # One statement is its own transaction.
        return log.insert(heads)
