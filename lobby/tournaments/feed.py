"""Keeps a tournament's sockets current. A process reads it once for all of them."""

import asyncio
import time
from typing import Any

from accounts.sockets import PlayerConsumer
from lobby.models import PLAYING, Tournament
from lobby.tournaments import overview
from lobby.tournaments.editing import NoSuchTournament, TournamentChanged
from wire import background, bus, database
from wire.consumer import encode

REREAD_SECONDS = 2
"""Also without news: the games move on, and news can be lost."""
BUSY_SHARE = 0.05
"""A large tournament is sent less often, so that it takes about this share of the time."""
TIMES = ("starts_in_ms", "arrival_ms", "ms_left")

feeds: dict[str, "Feed"] = {}
_lane = database.Lane("standings")


class Feed:
    def __init__(self, code: str) -> None:
        self.code = code
        self.sockets: set[PlayerConsumer] = set()
        self.overview: dict[str, Any] = {}
        self.stale = True
        self._arriving: set[PlayerConsumer] = set()
        self._revision = -1
        self._read_at = self._rest_until = 0.0
        self._lock = asyncio.Lock()

    async def enter(self, socket: PlayerConsumer) -> None:
        self._arriving.add(socket)
        self.stale = True
        await self.refresh()
        if not self.overview:
            raise NoSuchTournament
        self._arriving.discard(socket)
        self.sockets.add(socket)
        socket.reply({"type": "tournament", **self._as_of_now()})

    def exit(self, socket: PlayerConsumer) -> None:
        self._arriving.discard(socket)
        self.sockets.discard(socket)
        if not self.sockets and not self._arriving:
            del feeds[self.code]

    async def refresh(self) -> None:
        async with self._lock:
            now = time.monotonic()
            if now < self._rest_until or not (self.stale or now - self._read_at > REREAD_SECONDS):
                return
            self.stale, before, known = False, self.overview, self._revision
            self._revision, news, cost = await _lane(_read, self.code, known)
            self._read_at = time.monotonic()
            if news is None:
                self.overview = {}
                for socket in self.sockets:
                    socket.end(NoSuchTournament())
                return
            self.overview = before | news
            if self._revision != known:
                cost += await self._send({"type": "tournament", **news})
            elif self.overview["tables"] != before["tables"]:
                cost += await self._send({"type": "tables", **news})
            self._rest_until = now + cost / BUSY_SHARE

    async def _send(self, frame: dict[str, Any]) -> float:
        """Returns the CPU time that it took."""
        encoded, cost = encode(frame), 0.0
        for socket in list(self.sockets):
            started = time.thread_time()
            socket.push(encoded)
            cost += time.thread_time() - started
            await asyncio.sleep(0)  # The games' moves go in between.
        return cost

    def _as_of_now(self) -> dict[str, Any]:
        passed = round((time.monotonic() - self._read_at) * 1000)
        running = (name for name in TIMES if self.overview[name])
        return self.overview | {name: max(0, self.overview[name] - passed) for name in running}


def feed_for(code: str) -> Feed:
    if code not in feeds:
        feeds[code] = Feed(code)
    return feeds[code]


def _read(code: str, known: int) -> tuple[int, dict[str, Any] | None, float]:
    """The revision, what may have changed since the `known` one, and the CPU time taken."""
    started = time.thread_time()
    tournament = Tournament.objects.filter(code=code).first()
    if tournament is None:
        return known, None, 0
    if tournament.revision != known:
        news = overview.of(tournament)
    elif tournament.status == PLAYING:
        news = overview.this_round(tournament)
    else:
        news = {"starts_in_ms": overview.heading(tournament)["starts_in_ms"]}
    return tournament.revision, news, time.thread_time() - started


@bus.on(TournamentChanged)
def _changed(event: TournamentChanged) -> None:
    if feed := feeds.get(event.code):
        feed.stale = True


@background.every(0.2)
async def _keep_current() -> None:
    for feed in list(feeds.values()):
        await feed.refresh()
