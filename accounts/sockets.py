"""Sockets that know their player, and learn when that player changes."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from django.conf import settings
from django.utils.translation import gettext_lazy as _

from accounts import events, gates, identity
from accounts.identity import Identity
from accounts.session_owners import identify as identify
from accounts.session_owners import identify_all
from accounts.session_owners import load_session as load_session
from wire import background, batches, bus, database
from wire.batches import Batched
from wire.consumer import Consumer
from wire.limits import Limit
from wire.refusals import Refusal

MAX_SOCKETS = 30
"""For each player, or each session without one, in each process."""
CONNECTIONS = Limit("connections", 300, 60)

connected: dict[int | str, set["PlayerConsumer"]] = {}
"""This process's sockets, by player id, or by session key for those who are no player yet."""

present: Counter[int | str] = Counter()
"""How many of each one's sockets are personal. Without any they are not in it."""

_opening: dict[int, set[int | None]] = {}
"""For each socket that is reading its player, who has changed meanwhile. None is anybody."""

closed_gates: frozenset[str] = frozenset()
_revoked_codes: frozenset[int] = frozenset()
_reading_gates = asyncio.Lock()
_reloading = asyncio.Lock()
"""One player at a time, or an older reading could overtake a newer."""


def let_in(session_key: str) -> Identity:
    return batches.only(let_all_in([session_key]))


def let_all_in(keys: list[str]) -> list[Identity | Refusal]:
    owners = dict(zip(keys, identify_all(keys), strict=True))

    def count(key: str) -> Identity:
        if isinstance(who := owners[key], Refusal):
            raise who
        CONNECTIONS.spend(who.player or key)
        return who

    return batches.each(count, keys)


_let_in = Batched(let_all_in)
_identify = Batched(identify_all)


async def _read_until_current(session_key: str) -> Identity:
    """Events find only sockets that are filed, so a reading that one overtook is made again."""
    read = _let_in
    while True:
        changed: set[int | None] = set()
        _opening[id(changed)] = changed
        try:
            who = await read(session_key)
        finally:
            del _opening[id(changed)]
        if who.player is None or changed.isdisjoint({who.player, None}):
            return who
        read = _identify


def _note_change(*player_ids: int | None) -> None:
    for changed in _opening.values():
        changed.update(player_ids)


class PlayerConsumer(Consumer):
    who = Identity()
    personal = True
    """False on a TV: `who` decides what it may see, but is not there, and is told nothing."""
    _filed_under: int | str | None = None

    @property
    def player(self) -> int | None:
        """The player whom this socket reaches."""
        return self.who.player if self.personal else None

    async def opened(self) -> None:
        self.who = await _read_until_current(self.session_key)
        self.who.require_good_standing()
        key = self.who.player or self.session_key
        if settings.LUDO_RATE_LIMITS and len(connected.get(key, ())) >= MAX_SOCKETS:
            raise Refusal("too_many", _("This site is open in too many tabs. Close a few."))
        if key in connected:  # Or thirty tabs could ask thirty times as much of the database.
            self.allowance = next(iter(connected[key])).allowance
        self._filed_under = key
        connected.setdefault(key, set()).add(self)
        if self.personal:
            present[key] += 1

    def closed(self) -> None:
        if (key := self._filed_under) is None:
            return
        connected[key].discard(self)
        if not connected[key]:
            del connected[key]
        present[key] -= self.personal
        if not present[key]:
            del present[key]

    def check(self) -> None:
        """Refuse if this visitor may no longer be here."""
        self.who.require_good_standing()

    def may_idle_out(self) -> bool:
        return True

    def recheck(self) -> None:
        try:
            self.check()
        except Refusal as refusal:
            self.end(refusal)

    def become(self, who: Identity) -> None:
        before, self.who = self.who, who
        if self.personal and who.relations() != before.relations():
            self.reply({"type": "relations", **who.relations()})
        self.recheck()


def sockets_of(player_ids: Iterable[int] | None) -> list[PlayerConsumer]:
    """The open sockets of these players, or of everyone."""
    keys = list(connected) if player_ids is None else player_ids
    return [socket for key in keys for socket in connected.get(key, ())]


async def _reload(player_ids: Iterable[int]) -> None:
    for player in player_ids:
        if player in connected:
            async with _reloading:
                who = await database.insist(identity.of_id, player)
                for socket in sockets_of([player]):
                    socket.become(who)


async def _check_sessions(sockets: list[PlayerConsumer]) -> None:
    for socket in sockets:
        try:
            async with _reloading:
                who = await database.insist(identify, socket.session_key)
        except Refusal as refusal:
            socket.end(refusal)
            continue
        if who.player == socket.who.player:
            socket.become(who)
        else:
            socket.hang_up()


@bus.on(events.PlayersChanged)
def _players_changed(event: events.PlayersChanged) -> None:
    _note_change(*event.players)
    background.spawn(_reload(event.players))


@bus.on(events.SessionsEnded)
def _sessions_ended(event: events.SessionsEnded) -> None:
    _note_change(event.player)
    background.spawn(_check_sessions(sockets_of([event.player])))


@bus.on(bus.Missed)
def _catch_up(event: bus.Missed) -> None:
    _note_change(None)
    background.spawn(_check_sessions(sockets_of(None)))


@bus.on(events.ForPlayers)
def _deliver(event: events.ForPlayers) -> None:
    for socket in sockets_of(event.players):
        if socket.personal or event.players is None:
            socket.push(event.frame)


@bus.on(events.Sanctioned)
def _sanctioned(event: events.Sanctioned) -> None:
    _note_change(event.player)
    banned, silenced = event.banned_until, event.silenced_until
    for socket in sockets_of([event.player]):
        socket.become(replace(socket.who, banned_until=banned, silenced_until=silenced))


@bus.on(events.GatesChanged)
def _gates_changed(event: events.GatesChanged) -> None:
    background.spawn(_read_gates())


@background.every(1)
async def _read_gates() -> None:
    """Polled too, since a command in a shell reaches this process only through the database."""
    global closed_gates, _revoked_codes
    async with _reading_gates:
        before, closed_gates = closed_gates, await database.run(gates.closed)
        if closed_gates != before:
            for socket in sockets_of(None):
                socket.recheck()
        if closed_gates and (revoked := await database.run(gates.revoked_codes)) != _revoked_codes:
            _note_change(None)
            await _reload(
                {s.who.player for s in sockets_of(None) if s.who.player and s.who.admitted}
            )
            _revoked_codes = revoked


@background.every(min(settings.LUDO_IDLE_SECONDS / 10, 30))
async def _close_idle() -> None:
    now = time.monotonic()
    for socket in sockets_of(None):
        if now - socket.active_at > settings.LUDO_IDLE_SECONDS:
            if socket.may_idle_out():
                socket.end(Refusal("idle", _("You were disconnected for inactivity.")))
            else:
                socket.active_at = now
