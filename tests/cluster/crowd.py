"""Games that go on by themselves while a test breaks things, and the audit afterwards."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from websockets.exceptions import WebSocketException

from games import dice
from games.rules import Position, replay
from tests.clients import seat_on_turn, start
from tests.servers import PATIENCE, wait_until

THINKING_SECONDS = 0.25
"""Until the fault is over, so that no game ends before it. The shortest have 100 actions."""
RECONNECT_SECONDS = 0.1


class Player:
    """Does what the page does: acts on its turn, tries again, and reconnects to any process."""

    def __init__(self, socket, crowd):
        self.socket, self.crowd = socket, crowd
        self.states = [socket.state]
        self.refusals = []
        self.reconnections = 0

    @property
    def state(self):
        return self.states[-1]

    def play(self):
        while self.state["status"] == "playing" and not self.crowd.dismissed:
            try:
                self._act()
                self._listen()
            except (OSError, WebSocketException):
                self._reconnect()

    def _act(self):
        state = self.state
        if seat_on_turn(state)["player"] == self.socket.visitor.id:
            if not self.crowd.hurrying:
                time.sleep(THINKING_SECONDS)
            if state["roll"] is None:
                self.socket.send("roll", seq=state["seq"])
            else:
                self.socket.send("move", seq=state["seq"], origin=state["moves"][-1]["origin"])

    def _listen(self):
        """Until the game moves on. After a second the action is sent again, which does no harm."""
        seq = self.state["seq"]
        with suppress(TimeoutError):
            while self.state["seq"] == seq:
                frame = self.socket.receive(1)
                assert not frame.get("fatal"), frame
                if frame["type"] == "state":
                    self.states.append(frame)
                elif frame["type"] == "error":
                    self.refusals.append(frame["code"])

    def _reconnect(self):
        visitor, servers = self.socket.visitor, self.crowd.servers
        while not self.crowd.dismissed:
            self.reconnections += 1
            visitor.url = servers[self.reconnections % len(servers)].url
            with suppress(OSError, WebSocketException):
                self.socket = visitor.socket(f"tables/{self.state['code']}")
                self.states.append(self.socket.next("state"))
                return
            time.sleep(RECONNECT_SECONDS)


class Crowd:
    def __init__(self, visit, *servers):
        self.servers = servers
        self.tables = []
        self.hurrying = self.dismissed = False
        self._visit = visit
        self._threads = ThreadPoolExecutor(32)
        self._playing = []

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.dismissed = True
        self._threads.shutdown()

    def open_table(self, *servers, **options):
        """A game with a player on each of these servers."""
        visitors = [self._visit(f"Player {n}", at=at) for n, at in enumerate(servers)]
        return self.take_over(start(*visitors, house_rules=["quick"], **options))

    def take_over(self, sockets):
        """Play on at a table whose game has begun."""
        players = [Player(socket, self) for socket in sockets]
        self._playing += [self._threads.submit(player.play) for player in players]
        self.tables.append(players)
        return players

    @property
    def players(self):
        return [player for table in self.tables for player in table]

    def wait_until(self, condition, what):
        def is_met():
            for playing in self._playing:
                if playing.done():
                    playing.result()
            return condition()

        wait_until(is_met, what, 2 * PATIENCE)

    def play_on(self, actions=3):
        """Wait until everyone has seen this many more actions, or the end of their game."""
        goals = {player: player.state["seq"] + actions for player in self.players}

        def has_gone_on(player):
            return player.state["seq"] >= goals[player] or player.state["status"] == "over"

        self.wait_until(lambda: all(map(has_gone_on, goals)), "play to go on")

    def wait_for_a_refusal(self):
        """Needs a table with no computer, on whose turn nobody would be refused."""
        self.wait_until(lambda: any("try_again" in p.refusals for p in self.players), "a refusal")

    def finish(self):
        self.hurrying = True
        self.wait_until(lambda: all(each.done() for each in self._playing), "the games to end")
        for playing in self._playing:
            playing.result()
        for table in self.tables:
            game = table[0].state["game"]
            audit(self._visit(at=self.servers[-1]).get(f"games/{game}"), table)


def audit(record, players):
    """All that anyone saw is in the record once, the dice are the promised ones, nobody is out."""
    assert record["status"] == "over"
    turns, seeds = record["turns"], record["dice"]
    assert {turn["action"] for turn in turns} <= {"move", "pass"}
    first = Position.parse(record["start"])
    positions, faces = [first, *replay(first, turns)], first.faces
    promised = [
        dice.roll(seeds["server_seed"], seeds["player_seeds"], n, faces) for n in range(len(turns))
    ]
    assert [turn["roll"] for turn in turns] == promised

    by_seq = [(str(first), None)]
    for turn, before, after in zip(turns, positions, positions[1:], strict=False):
        if turn["action"] == "move":
            by_seq.append((str(before), turn["roll"]))
        by_seq.append((str(after), None))
    for player in players:
        seen = [state["seq"] for state in player.states]
        assert seen == sorted(seen)
        assert seen[-1] == len(by_seq) - 1
        for state in player.states:
            assert state["commitment"] == dice.commitment(seeds["server_seed"])
            assert (state["position"], state["roll"]) == by_seq[state["seq"]]
        assert set(player.refusals) <= {"stale", "try_again", "game_over"}
