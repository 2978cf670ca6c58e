from functools import partial

import pytest

from lobby.models import Match, Tournament
from lobby.tournaments import director
from tests.guests import Guest
from tests.lobby.scenes import Scene

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"]


class Table(Scene):
    """One that a round has opened. Nobody has come to it yet."""

    def __init__(self, clock, code, guests):
        self.clock, self.code, self.online = clock, code, set()
        self.guests = {guest.id: guest for guest in guests}
        self.people = guests

    def arrive(self, *guests):
        for guest in guests or self.people:
            self.connect(guest)
            if self.view.status == "waiting":
                self.send(guest, "ready", commitment=self.view.commitment, seed="abc")

    def end_as(self, *order):
        """The game ends with these places, the winner's first."""
        self.arrive()
        for guest in reversed((order or self.people)[1:]):
            self.send(guest, "resign")


class Cup:
    """A tournament without sockets, whose clock and director the test holds."""

    def __init__(self, clock, entrants=4, rounds=2, organiser=None, starts_in_ms=None, **options):
        self.clock, self.organiser = clock, organiser or Guest("Teacher")
        plan = {"name": "5B", "rounds": rounds, "options": options, "starts_in_ms": starts_in_ms}
        self.code = self.organiser.call("post", "tournaments", **plan)["code"]
        self.path = f"tournaments/{self.code}"
        self.players = []
        for name in NAMES[:entrants]:
            self.enter(Guest(name))

    def enter(self, guest):
        guest.call("post", f"{self.path}/join")
        self.players.append(guest)
        return guest

    def order(self, path, method="post", **body):
        return self.organiser.call(method, f"{self.path}/{path}".rstrip("/"), **body)

    def refusal(self, path, method="post", **body):
        return self.organiser.refusal(method, f"{self.path}/{path}".rstrip("/"), **body)

    def begin(self, number=1):
        self.order("next-round", round=number)
        return self.tables

    def wait(self, seconds, steady=True):
        self.clock.now += seconds
        director.direct(self.clock.datetime(), steady)

    def table_of(self, guest):
        return next(table for table in self.tables if guest in table.people)

    @property
    def overview(self):
        return self.order("", "get")

    @property
    def tables(self):
        by_id = {str(guest.id): guest for guest in self.players}
        return [
            Table(self.clock, table["code"], [by_id.get(id) for id in table["players"]])
            for table in self.overview["tables"]
        ]

    @property
    def points(self):
        return {line["name"]: line["points"] for line in self.overview["standings"]}

    @property
    def row(self):
        return Tournament.objects.get(code=self.code)

    @property
    def matches(self):
        return Match.objects.filter(tournament__code=self.code)


@pytest.fixture
def cup(db, clock):
    return partial(Cup, clock)
