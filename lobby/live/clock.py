"""Acts on a room's deadlines. Any process that holds the table may; the move log lets one win."""

import asyncio
import contextvars
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Protocol

from games import play
from games.play import Head
from lobby.presence import leases
from lobby.tables import attendance, deadlines
from lobby.tables.deadlines import Deadline
from lobby.tables.draft import Draft, not_now
from lobby.tables.table_view import TableView
from wire import background, database
from wire.refusals import Refusal

Decision = Callable[[TableView, Head | None], Head]
SECOND_IN_LINE = 1.0
"""Other processes wait this long for the first, so that they seldom do the same work."""
RETRY_SECONDS = 1.0

thinking = ThreadPoolExecutor(1, "computers")


class Timed(Protocol):
    """What a clock needs of its room."""

    view: TableView | None
    head: Head | None

    @property
    def is_empty(self) -> bool: ...
    async def reload(self) -> None: ...
    async def edit(self, change: Callable[[Draft], object], /) -> None: ...
    async def act(self, decide: Decision) -> None: ...


class Clock:
    def __init__(self, room: Timed) -> None:
        self._room = room
        self._alarm: asyncio.TimerHandle | None = None
        self._rings_at = 0.0
        self._busy = False

    def wind(self, not_before: float = 0) -> None:
        """Set the alarm for the next deadline. One that is set too early just finds nothing due."""
        if self._busy or (next_up := self._next()) is None:
            return
        at = max(next_up[0], not_before)
        if self._alarm is None or at < self._rings_at:
            self.stop()
            self._rings_at = at
            self._alarm = asyncio.get_running_loop().call_later(
                at - time.time(), self._ring, context=contextvars.Context()
            )

    def stop(self) -> None:
        if self._alarm is not None:
            self._alarm.cancel()
            self._alarm = None

    def _next(self) -> tuple[float, Deadline] | None:
        view, head = self._room.view, self._room.head
        if view is None or head is None or self._room.is_empty or background.stopping:
            return None
        if (deadline := deadlines.upcoming(view, head)) is None:
            return None
        first = view.processes[:1] == [background.PROCESS]
        return deadline.at + (0 if first else SECOND_IN_LINE), deadline

    def _due(self) -> Deadline | None:
        next_up = self._next()
        return next_up[1] if next_up and next_up[0] <= time.time() else None

    def _ring(self) -> None:
        self._alarm = None
        if (deadline := self._due()) is None:
            self.wind()
        else:
            self._busy = True
            background.spawn(self._run(deadline))

    async def _run(self, deadline: Deadline) -> None:
        retry_at = time.time() + RETRY_SECONDS
        try:
            with suppress(Refusal):  # Someone else acted first.
                if not deadline.costs_a_player or await self._is_fair(deadline):
                    await self._carry_out(deadline)
            retry_at = 0
        finally:
            self._busy = False
            self.wind(retry_at)

    async def _is_fair(self, deadline: Deadline) -> bool:
        """Has the player really had their time? If the server took some of it, give it back."""
        room = self._room
        await room.reload()
        view, head = room.view, room.head
        if view is None or head is None or self._due() != deadline:
            return False
        since = deadlines.turn_started(view, head)
        if deadline.kind == "offline":
            since = deadlines.awaited_since(view, head, deadline.seat) or since
        if not await database.run(leases.were_healthy, view.processes, since):
            await room.edit(attendance.give_time_back)
            return False
        return True

    async def _carry_out(self, deadline: Deadline) -> None:
        seen = self._room.head
        assert seen is not None
        origin = None
        if seen.roll is not None:
            loop = asyncio.get_running_loop()
            origin = await loop.run_in_executor(thinking, deadlines.choice, seen, deadline)

        def decide(view: TableView, head: Head | None) -> Head:
            if head is None or view.setup is None or deadlines.upcoming(view, head) != deadline:
                raise not_now()
            play.expect(head, frozenset(view.by_number), seen.seq)
            return deadlines.carry_out(view.setup, head, deadline, origin, time.time())

        await self._room.act(decide)
