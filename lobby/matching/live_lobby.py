"""The live lobby. A process reads it once for all its listeners, and sends each what changed."""

import asyncio
import sys
import time
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple, TypeVar

import msgspec

from accounts import avatars
from accounts.events import PlayersChanged
from accounts.identity import Identity
from accounts.models import Player
from accounts.sockets import PlayerConsumer
from lobby.matching import listings
from lobby.models import Online
from lobby.presence.online import OnlineChanged
from lobby.tables import admission
from lobby.tables.admission import Access
from lobby.tables.table_view import TableChanged, TableGone
from wire import background, bus, database

K = TypeVar("K", str, int)

MAX_PEOPLE = 200
REREAD_SECONDS = 10
"""Also without news, in case some was lost."""
BUSY_SHARE = 0.03
"""On a crowded site the lobby is read less often, so that it takes about this share of the time."""


class LobbyChanged(bus.Event):
    """For all the tables that changed lately, since a process hears only its own."""


class Entry(NamedTuple):
    """A table or a person: encoded once, and hidden from those whom one of `people` blocked."""

    json: bytes
    people: frozenset[int]


class Reading(NamedTuple):
    tables: dict[str, Entry]
    people: dict[int, Entry]


@dataclass
class Shown:
    """What one listener has been sent."""

    tables: set[str] = field(default_factory=set)
    people: set[int] = field(default_factory=set)
    who: Identity | None = None
    online: int = 0


_listeners: dict[PlayerConsumer, Shown] = {}
_reading = Reading({}, {})
_read_at = 0.0
_rest_until = 0.0
_stale = True
_untold = False
_lock = asyncio.Lock()


def read() -> Reading:
    tables = [
        *listings.waiting()[: listings.MAX_WAITING],
        *listings.running()[: listings.MAX_RUNNING],
    ]
    online = Player.objects.filter(pk__in=Online.objects.values("player"), merged_into=None)
    people = online.exclude(name="").values_list("pk", "name", "user", "settings__avatar")
    encode = msgspec.json.encode
    return Reading(
        {t.code: Entry(encode(listings.describe(t)), listings.people(t)) for t in tables},
        {row[0]: Entry(encode(_person(*row)), frozenset(row[:1])) for row in people},
    )


def _person(pk: int, name: str, user: int | None, avatar: str | None) -> dict[str, Any]:
    return {"id": str(pk), "name": name, "guest": not user, "avatar": avatar or avatars.default(pk)}


async def listen(socket: PlayerConsumer) -> None:
    await _refresh()
    shown = _listeners[socket] = Shown()
    frame = _changes(socket.who, shown, set(), set())
    socket.reply({"type": "lobby", **{key: frame[key] for key in ("tables", "people", "online")}})


def stop_listening(socket: PlayerConsumer) -> None:
    _listeners.pop(socket, None)


def _changes(who: Identity, shown: Shown, tables: set[str], people: set[int]) -> dict[str, Any]:
    """Bring `shown` up to date, given the entries that have changed, and return the difference."""
    if who is not shown.who:  # A block hides or reveals entries that haven't changed.
        tables = tables | _misjudged(who, _reading.tables, shown.tables)
        people = people | _misjudged(who, _reading.people, shown.people)
    shown.who, shown.online = who, len(_reading.people)
    others = sorted(people - {who.player}, key=lambda player: player not in who.favourites)
    new_tables, tables_gone = _update(who, _reading.tables, shown.tables, sorted(tables))
    new_people, people_gone = _update(who, _reading.people, shown.people, others, MAX_PEOPLE)
    if people_gone and len(shown.people) + 1 < shown.online:  # Room for some who didn't fit.
        unseen = (p for p in _reading.people if p not in shown.people and p != who.player)
        next_up = list(islice(unseen, len(people_gone)))
        new_people += _update(who, _reading.people, shown.people, next_up, MAX_PEOPLE)[0]
    return {
        "tables": new_tables,
        "tables_gone": tables_gone,
        "people": new_people,
        "people_gone": people_gone,
        "online": shown.online,
    }


def _is_visible(who: Identity, entry: Entry | None) -> bool:
    return entry is not None and admission.access(who, entry.people) is not Access.HIDDEN


def _misjudged(who: Identity, entries: dict[K, Entry], sent: set[K]) -> set[K]:
    return {key for key, entry in entries.items() if _is_visible(who, entry) != (key in sent)}


def _update(
    who: Identity, entries: dict[K, Entry], sent: set[K], changed: list[K], most: int = sys.maxsize
) -> tuple[list[msgspec.Raw], list[str]]:
    fresh, gone = [], []
    for key in changed:
        if key in sent or key in who.favourites or len(sent) < most:
            if _is_visible(who, entries.get(key)):
                sent.add(key)
                fresh.append(msgspec.Raw(entries[key].json))
            elif key in sent:
                sent.remove(key)
                gone.append(str(key))
    return fresh, gone


def _differing(before: dict[K, Entry], after: dict[K, Entry]) -> set[K]:
    return {key for key in before.keys() | after.keys() if before.get(key) != after.get(key)}


async def _refresh() -> None:
    global _reading, _read_at, _rest_until, _stale
    async with _lock:
        before, started = _reading, time.monotonic()
        due = _stale or started - _read_at > REREAD_SECONDS
        if due and (started >= _rest_until or not _listeners):
            _stale = False
            _reading, cost = await database.run(_timed_read)
            _read_at, _rest_until = started, started + cost / BUSY_SHARE
        tables, people = set[str](), set[int]()
        if _reading is not before:
            tables = _differing(before.tables, _reading.tables)
            people = _differing(before.people, _reading.people)
        for socket, shown in _listeners.items():
            if tables or people or socket.who is not shown.who:
                count = shown.online
                frame = _changes(socket.who, shown, tables, people)
                if count != shown.online or any(frame[key] for key in frame if key != "online"):
                    socket.reply({"type": "changes", **frame})


def _timed_read() -> tuple[Reading, float]:
    started = time.thread_time()
    return read(), time.thread_time() - started


@background.every(0.2)
async def _keep_listeners_current() -> None:
    global _untold
    if _untold:
        _untold = False
        bus.tell_others(LobbyChanged())
    if _listeners:
        await _refresh()


@bus.on(LobbyChanged, OnlineChanged, PlayersChanged)
def _note_news(event: bus.Event) -> None:
    global _stale
    _stale = True


@bus.on(TableChanged, TableGone)
def _table_changed(event: TableChanged | TableGone) -> None:
    global _stale, _untold
    if isinstance(event, TableGone) or not event.view.private:
        _stale = _untold = True
