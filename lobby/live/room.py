"""A table as one process holds it: a cache of the database, its sockets, and its clock."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from typing import Concatenate, ParamSpec

from prometheus_client import Histogram

from accounts.sockets import PlayerConsumer
from games import writer
from games.play import Head
from lobby.live.clock import Clock, Decision
from lobby.live.state_frame import States
from lobby.tables import attendance, editing, outcomes, table_view
from lobby.tables.admission import TableNotFound
from lobby.tables.draft import Draft
from lobby.tables.table_view import TableView
from wire import background, bus, database, outages
from wire.batches import Batched
from wire.refusals import Refusal, try_again

P = ParamSpec("P")

MAX_ATTEMPTS = 5
SLOW_COMMIT_SECONDS = 2
ACTION_TIME = Histogram("ludo_action_seconds", "From taking up an action to its broadcast")

edit_in_batch = Batched(editing.edit_together)


class Acted(bus.Event):
    code: str
    game: int
    head: Head


class Room:
    """The table and its game move on separately, so the room keeps the newest of each."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.sockets: set[PlayerConsumer] = set()
        self.view: TableView | None = None
        self.head: Head | None = None
        self.clock = Clock(self)
        self._arriving: set[PlayerConsumer] = set()
        self._states: States | None = None
        self._acting = asyncio.Lock()
        self._attending = asyncio.Lock()
        self._comings_and_goings = 0
        self._recorded = 0

    @property
    def is_empty(self) -> bool:
        return not self.sockets and not self._arriving

    @property
    def is_recorded(self) -> bool:
        """Does the database know who is here?"""
        return self._recorded == self._comings_and_goings

    async def enter(self, socket: PlayerConsumer) -> None:
        """Add a socket. Its first state already shows it as online."""
        self._arriving.add(socket)
        self.attendance_changed()
        await asyncio.sleep(0)  # Those who were let in together share one write.
        await self.record_attendance()
        self._arriving.discard(socket)
        if self._states is None:
            raise TableNotFound
        self.sockets.add(socket)
        socket.check()
        self.send_state(socket)

    def send_state(self, socket: PlayerConsumer) -> None:
        if self._states is not None:
            socket.push(self._states.frame(self.head, time.time()))

    def exit(self, socket: PlayerConsumer) -> None:
        self._arriving.discard(socket)
        self.sockets.discard(socket)
        self.attendance_changed()

    def attendance_changed(self) -> None:
        self._comings_and_goings += 1

    async def record_attendance(self) -> None:
        """Store who is here. Those who come or go during one write share the next."""
        needed = self._comings_and_goings
        async with self._attending:
            if self._recorded < needed and not background.stopping:
                count = self._comings_and_goings
                ids = [socket.player for socket in self.sockets | self._arriving]
                players = sorted({player for player in ids if player is not None})
                change = partial(attendance.record, players=players, strangers=ids.count(None))
                if view := await edit_in_batch((self.code, change)):
                    self.adopt(view)
                else:
                    await self.edit(change)
                self._recorded = count

    async def edit(
        self, change: Callable[Concatenate[Draft, P], object], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        try:
            view = await database.run(lambda: editing.edit(self.code, change, *args, **kwargs))
        except editing.NoSuchTable:
            view = None
        self._take(view)

    async def reload(self) -> None:
        """Read the table again if it has moved on. This takes no lock."""
        stored = await database.run(table_view.newest, [self.code])
        if self.is_behind(stored.get(self.code)):
            self._take(await database.run(editing.read, self.code))

    def is_behind(self, stored: tuple[int, int] | None) -> bool:
        """Given the table's revision and `seq` in the database, or None if it is gone."""
        if stored is None or self.view is None:
            return True
        return stored > (self.view.revision, self.head.seq if self.head else 0)

    def _take(self, view: TableView | None) -> None:
        if view is None:
            self.close()
        else:
            self.adopt(view)

    async def act(self, decide: Decision) -> None:
        """Validate, commit, then broadcast: every roll and move, whoever makes it."""
        began = time.monotonic()
        async with self._acting:
            reloaded = False
            for _attempt in range(MAX_ATTEMPTS):
                view, before = self.view, self.head
                if view is None:
                    raise TableNotFound
                try:
                    after = decide(view, before)
                except Refusal:
                    if reloaded:
                        raise
                else:
                    assert before is not None
                    with outages.trouble_while_slow():
                        committed = await self._commit(view, before, after)
                    if committed:
                        ACTION_TIME.observe(time.monotonic() - began)
                        return
                # What is in memory may be behind another process.
                await self.reload()
                reloaded = True
            raise try_again()

    async def _commit(self, view: TableView, before: Head, after: Head) -> bool:
        assert view.setup is not None
        game = view.setup.id
        if outcomes.changes_table(before, after):
            try:
                await self.edit(outcomes.commit_unless_late, game, after)
            except outcomes.LostRace:
                return False
        elif await writer.append(game, after):
            # A turn's time starts when it is shown.
            decided, after.at = after.at, time.time()
            if after.at - decided > SLOW_COMMIT_SECONDS:  # The stored time is too early.
                background.spawn(self.edit(attendance.give_time_back))
            self.advance(game, after)
            self._pass_on(game, after)
        else:
            return False
        return True

    def _pass_on(self, game: int, head: Head) -> None:
        if self.view is not None:
            bus.tell_others(Acted(self.code, game, head), self.view.listeners)

    def adopt(self, view: TableView) -> None:
        """Take whatever is newer in `view`."""
        known = self.view
        if known is not None and view.revision <= known.revision:
            if view.setup and view.head and view.revision == known.revision:
                self.advance(view.setup.id, view.head)
            return
        same_game = known and known.setup and view.setup and known.setup.id == view.setup.id
        if not (same_game and self.head and view.head and self.head.seq >= view.head.seq):
            self.head = view.head
        self.view, self._states = view, States(view)
        for socket in list(self.sockets):
            socket.recheck()
        self._show()
        if view.setup and view.head and self.head and self.head.seq > view.head.seq:
            self._pass_on(view.setup.id, self.head)  # A process may have come just too late for it.

    def advance(self, game: int, head: Head) -> None:
        setup = self.view and self.view.setup
        if setup and setup.id == game and self.head and head.seq > self.head.seq:
            before, self.head = self.head, head
            self._show(before)

    def close(self) -> None:
        """The table is gone."""
        self.view = self.head = self._states = None
        self.clock.stop()
        for socket in self.sockets:
            socket.end(TableNotFound())

    def _show(self, before: Head | None = None) -> None:
        """With `before`, only the game has moved on, which a `change` can tell."""
        states, head, now = self._states, self.head, time.time()
        assert states is not None
        change = whole = ""
        for socket in self.sockets:
            if before and head and "changes" in socket.flags:
                socket.push(change := change or states.change(before, head, now))
            else:
                socket.push(whole := whole or states.frame(head, now))
        self.clock.wind()
