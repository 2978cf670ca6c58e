"""A table without sockets, whose clock the test holds."""

import json
from datetime import UTC, datetime

import msgspec
import pytest

from games import log, play
from lobby.live import messages, state_frame
from lobby.live.consumer import change_table
from lobby.tables import attendance, deadlines, editing, outcomes
from wire.refusals import Refusal


class Clock:
    def __init__(self):
        self.now = float(int(datetime.now(UTC).timestamp()))

    def datetime(self):
        return datetime.fromtimestamp(self.now, UTC)


class Scene:
    def __init__(self, clock, *guests, **options):
        self.clock = clock
        self.guests = {guest.id: guest for guest in guests}
        options.setdefault("players", len(guests) + len(options.get("computers", ())))
        self.code = guests[0].open_table(**options)
        self.online = set()
        for guest in guests:
            self.join(guest)

    @property
    def view(self):
        return editing.edit(self.code, lambda draft: None)

    @property
    def frame(self):
        view = self.view
        return json.loads(state_frame.States(view).frame(view.head, self.clock.now))

    @property
    def team_places(self):
        return {(seat["team"], seat["place"]) for seat in self.frame["seats"]}

    def join(self, guest):
        guest.call("post", f"tables/{self.code}/join")
        self.connect(guest)

    def leave(self, guest):
        guest.call("post", f"tables/{self.code}/leave")

    def connect(self, guest):
        self.guests[guest.id] = guest
        self.online.add(guest.id)
        editing.edit(self.code, attendance.record, sorted(self.online), 0)

    def disconnect(self, *guests):
        self.online -= {guest.id for guest in guests}
        editing.edit(self.code, attendance.record, sorted(self.online), 0)

    def send(self, guest, type, **fields):
        message = messages.decoder.decode(msgspec.json.encode({"type": type, **fields}))
        return editing.edit(self.code, change_table, guest.who, message)

    def refusal(self, guest, type, **fields):
        before = self.view
        with pytest.raises(Refusal) as refused:
            self.send(guest, type, **fields)
        assert self.view == before
        return refused.value.code

    def start(self):
        """Start the game, and return the guests in the order of play."""
        for player in self.view.numbers:
            self.send(self.guests[player], "ready", commitment=self.view.commitment, seed="abc")
        return [self.guests[s.player] for _, s in sorted(self.view.by_number.items()) if s.player]

    def finish(self):
        """Play a game that red wins, and return the guests in the order of play."""
        order = self.start()
        for guest in order[1:]:
            self.send(guest, "resign")
        assert self.view.status == "over"
        return order

    def seat(self, guest):
        return next(seat for seat in self.view.seats if seat.player == guest.id)

    def act(self):
        """Whoever is on turn acts for themselves."""
        view, now = self.view, self.clock.now
        if view.head.roll is None:
            return self._store(view, play.roll(view.setup, view.head, now))
        origin = view.head.position.moves(view.head.roll)[0].origin
        return self._store(view, play.move(view.setup, view.head, origin, now))

    @property
    def deadline(self):
        view = self.view
        return deadlines.upcoming(view, view.head)

    def let_time_run_out(self):
        """Go to the next deadline, and do what the server would."""
        view, deadline = self.view, self.deadline
        self.clock.now = max(self.clock.now, deadline.at)
        origin = deadlines.choice(view.head, deadline)
        after = deadlines.carry_out(view.setup, view.head, deadline, origin, self.clock.now)
        return self._store(view, after)

    def _store(self, view, after):
        if outcomes.changes_table(view.head, after):
            editing.edit(self.code, outcomes.commit, view.setup.id, after)
        else:
            assert log.insert([(view.setup.id, after)])
        return after.last
