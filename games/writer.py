"""Commits ordinary actions. Whatever queues up during one commit shares the next."""

import asyncio

from django.db import DataError, IntegrityError
from django.db import Error as DatabaseFault
from django.dispatch import Signal

from games import log
from games.play import Head
from wire import background, database

MAX_BATCH = 500
GATHER_SECONDS = 0.005
"""When actions come faster than commits, waiting this long lets more of them share each."""
# The last two are the drivers' own, for a value that they can't send.
BAD_ROW = (DataError, IntegrityError, OverflowError, ValueError)

refused = Signal()
"""Sent with `game`, an id, when the database works but would not take that game's action."""

Outcomes = dict[tuple[int, int], bool | Exception]
"""For each `(game, seq)`: whether it won its race, or what was wrong with its row."""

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
            if 0 < len(_queue) < MAX_BATCH:
                await asyncio.sleep(GATHER_SECONDS)
    finally:
        _writing = False


async def _write(batch: list[tuple[int, Head, asyncio.Future[bool]]]) -> None:
    # In the same order in every process, so that two batches can't wait for each other.
    heads = sorted(((game, head) for game, head, _ in batch), key=lambda row: row[0])
    try:
        try:
            outcomes = await _lane(_commit, heads)
        except DatabaseFault:
            # The kept connection may have died long ago. A row that did get in loses to itself.
            outcomes = await _lane(_commit, heads)
    except Exception as error:
        for _, _, stored in batch:
            if not stored.done():
                stored.set_exception(error)
        return
    for game, head, stored in batch:
        outcome = outcomes[game, head.seq]
        if isinstance(outcome, Exception):
            background.spawn(_refuse(game, stored, outcome))
        elif not stored.done():
            stored.set_result(outcome)


async def _refuse(game: int, stored: asyncio.Future[bool], error: Exception) -> None:
    try:
        await database.run(refused.send, None, game=game)
    finally:
        if not stored.done():
            stored.set_exception(error)


def _commit(heads: list[tuple[int, Head]]) -> Outcomes:
    """One bad row fails its whole statement, so halve the batch until that row is alone."""
    try:
        with database.turn_to_write(urgent=True):  # One statement is its own transaction.
            won = log.insert(heads)
    except BAD_ROW as error:
        if half := len(heads) // 2:
            return _commit(heads[:half]) | _commit(heads[half:])
        return {(game, head.seq): error for game, head in heads}
    return {(game, head.seq): (game, head.seq) in won for game, head in heads}
