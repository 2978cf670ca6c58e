"""Members who play one game after another, as their pages would, and note all that they see."""

import itertools
import random
import threading
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
from websockets.exceptions import WebSocketException

from tests.clients import Visitor
from tests.servers import wait_until
from tests.staff import sign_up

# Like the lease, these are half of what a site and its pages use.
TURN_SECONDS = 5
DEAD_LINE_SECONDS = 7.5

THINKING_SECONDS = (0.05, 0.5)
RETRY_SECONDS = 0.4
DAWDLES_FOR = 3 * TURN_SECONDS
MEMBERS = 12
RATED = {"variant": "twist5", "players": 2}
TABLES = [
    RATED,
    RATED,
    {"variant": "twist5", "players": 3},
    {"variant": "classic", "players": 2},
    {"players": 3, "computers": ["easy"], "private": True, "minutes": 1},
    {"variant": "twist5", "players": 2, "house_rules": ["quick"]},
]


class Notes:
    """By the game's id."""

    def __init__(self):
        self.states = defaultdict(list)
        """For each player, the (seq, position, pending roll) of every state, as they came."""
        self.rolls = defaultdict(set)
        """(seq, roll)"""
        self.commitments = defaultdict(set)
        self.places = defaultdict(set)
        """(seat, place)"""
        self.asked = defaultdict(set)
        """The (seq, seat, origin) of each roll and move that a player sent."""
        self.let_go = defaultdict(set)
        """The seqs that were left to the timer on purpose."""


class Player:
    """One seat in one game."""

    def __init__(self, table, visitor, code, seed):
        self.table, self.visitor, self.code = table, visitor, code
        self.notes, self.chance = table.club.notes, random.Random(seed)
        # Most games are given up, so that many results fall among the faults.
        self.resigns_at = self.chance.randint(15, 90) if table.resigning else None
        self.path = f"tables/{code}" + self.chance.choice(["", "?changes=1"])
        self.state, self.seen, self.act_at = None, [], 0

    def play(self):
        servers = self.table.club.servers
        for server in itertools.cycle(self.chance.sample(servers, len(servers))):
            if self._is_done():
                return
            with suppress(OSError, WebSocketException):
                socket = self.visitor.socket(self.path, url=server.url, seconds=TURN_SECONDS / 2)
                try:
                    self._play_on(socket)
                finally:
                    socket.connection.close_timeout = 0
                    socket.close()
            time.sleep(RETRY_SECONDS / 2)

    def _is_done(self):
        return self.table.club.dismissed or (self.state and self.state["status"] == "over")

    def _play_on(self, socket):
        heard_at = pinged_at = time.monotonic()
        while not self._is_done() and (now := time.monotonic()) - heard_at < DEAD_LINE_SECONDS:
            if now - max(heard_at, pinged_at) > DEAD_LINE_SECONDS / 3:
                socket.send("ping")
                pinged_at = now
            if socket.state and now >= self.act_at:
                self.act_at = now + RETRY_SECONDS
                self._act(socket)
            with suppress(TimeoutError):
                frame = socket.receive(min(RETRY_SECONDS, max(0.02, self.act_at - now)))
                heard_at = time.monotonic()
                self._take(socket, frame)

    def _take(self, socket, frame):
        assert not frame.get("fatal"), (self.code, frame)
        if frame["type"] == "state":
            self._see(frame)
        elif frame["type"] == "change":
            if (frame["revision"], frame["after"]) == (self.state["revision"], self.state["seq"]):
                self._see({**self.state, **frame, "seats": self.state["seats"]})
            else:
                socket.send("resync")

    def _see(self, state):
        before, self.state, game = self.state, state, state["game"]
        if game is None:
            return
        if not self.seen:
            self.notes.states[game].append(self.seen)
        self.seen.append((state["seq"], state["position"], state["roll"]))
        self.notes.commitments[game].add(state["commitment"])
        self.notes.places[game] |= {(s["seat"], s["place"]) for s in state["seats"] if s["place"]}
        if state["last"] and state["last"]["roll"]:
            self.notes.rolls[game].add((state["seq"], state["last"]["roll"]))
        if before is None or before["game"] is None or state["seq"] > before["seq"]:
            self.table.progress += 1
            self.act_at = time.monotonic() + self.chance.uniform(*THINKING_SECONDS)
            if self.table.dawdling and state["turn"] == self._seat["seat"] and state["seq"] < 2:
                self.notes.let_go[game].add(state["seq"] + 1)
                self.act_at += DAWDLES_FOR

    @property
    def _seat(self):
        return next(seat for seat in self.state["seats"] if seat["player"] == self.visitor.id)

    def _act(self, socket):
        state, seat = self.state, self._seat["seat"]
        if state["status"] == "waiting":
            socket.ready()
            self.act_at += RETRY_SECONDS
        elif state["turn"] != seat:
            return
        elif self.table.club.closing or (self.resigns_at and state["seq"] >= self.resigns_at):
            socket.send("resign")
        elif state["roll"] is None:
            self.notes.asked[state["game"]].add((state["seq"] + 1, seat, None))
            socket.send("roll", seq=state["seq"])
        else:
            origin = state["moves"][-1]["origin"]
            self.notes.asked[state["game"]].add((state["seq"] + 1, seat, origin))
            socket.send("move", seq=state["seq"], origin=origin)


class Table:
    """At a `dawdling` one each game's first turn is left to the timer, to show that timers run."""

    def __init__(self, club, options, seed, dawdling=False):
        self.club, self.options, self.dawdling = club, options, dawdling
        self.resigning = not {"minutes", "house_rules"} & set(options)
        self.chance = random.Random(seed)
        self.progress = 0

    def play(self):
        people = self.options["players"] - len(self.options.get("computers", ()))
        while not self.club.closing and not self.club.dismissed:
            host, *guests = visitors = self.chance.sample(self.club.members, people)
            code = self._post(host, "tables", turn_seconds=TURN_SECONDS, **self.options)["code"]
            for guest in guests:
                self._post(guest, f"tables/{code}/join")
            players = [Player(self, each, code, self.chance.random()) for each in visitors]
            with ThreadPoolExecutor(people) as threads:
                list(threads.map(self.club.guarded, [player.play for player in players]))

    def _post(self, visitor, path, **body):
        headers = {"X-CSRFToken": visitor.http.cookies["csrftoken"]}
        for server in itertools.cycle(self.club.servers):
            assert not self.club.dismissed
            with suppress(httpx.TransportError):
                answer = visitor.http.post(
                    f"{server.url}/api/v1/{path}", json=body, headers=headers
                )
                if not answer.is_server_error:
                    assert answer.is_success, answer.text
                    return answer.json()
            time.sleep(RETRY_SECONDS)
        return None


class Club:
    """Members sit at several tables at once, so that games contend for their ratings."""

    def __init__(self, servers, seed):
        self.servers, self.notes = servers, Notes()
        self.closing = self.dismissed = False
        self.members = [sign_up(Visitor(servers[0]), f"Member {n}") for n in range(MEMBERS)]
        self.brisk = [Table(self, options, f"{seed} {n}") for n, options in enumerate(TABLES)]
        tables = [*self.brisk, Table(self, RATED, seed, dawdling=True)]
        self._threads = [threading.Thread(target=self.guarded, args=[t.play]) for t in tables]
        self._errors = []

    def __enter__(self):
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *error):
        self.dismissed = True
        for thread in self._threads:
            thread.join()
        for member in self.members:
            member.close()

    def guarded(self, work):
        try:
            work()
        except Exception as error:
            self._errors.append(error)

    def wait_until(self, condition, what):
        wait_until(lambda: self._errors or condition(), what)
        if self._errors:
            raise self._errors[0]

    def play_on(self):
        """Wait until a new action has been seen at every table."""
        before = {table: table.progress for table in self.brisk}
        self.wait_until(lambda: all(t.progress > n for t, n in before.items()), "play to go on")

    def finish(self):
        self.closing = True
        self.wait_until(lambda: not any(t.is_alive() for t in self._threads), "the games to end")
