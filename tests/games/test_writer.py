"""Actions share a commit, but not each other's faults."""

import asyncio

import pytest
from django.db import IntegrityError, connections
from msgspec.structs import replace

from games import play, writer
from games.models import Action
from tests.games.stored import Stored
from tests.servers import PATIENCE
from wire import database, outages

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def refusals(monkeypatch):
    """The games that the writer has told of."""
    games = []

    def note(game, **kwargs):
        games.append(game)

    monkeypatch.setattr(outages, "_trouble_at", 0)
    monkeypatch.setattr(database, "run", database.Lane("test"))
    writer.refused.connect(note)
    yield games
    writer.refused.disconnect(note)


def test_a_bad_row_fails_alone_and_is_no_trouble_for_the_process(refusals):
    games = [Stored("easy", "easy") for _ in range(5)]
    rows = [(each.game.pk, play.roll(each.setup, each.head, 1.0)) for each in games]
    bad = [(10**9, rows[0][1]), (rows[1][0], replace(rows[1][1], seq=2, at=None))]

    async def write():
        appended = [writer.append(*row) for row in (*bad, *rows)]
        outcomes = await asyncio.gather(*appended, return_exceptions=True)
        for lane in (writer._lane, database.run):
            await lane(connections.close_all)
        return outcomes

    outcomes = asyncio.run(write())
    assert [type(outcome) for outcome in outcomes[:2]] == [IntegrityError] * 2
    assert outcomes[2:] == [True] * 5
    assert Action.objects.count() == 5
    assert sorted(refusals) == sorted(game for game, _ in bad)
    assert not outages.trouble_at()


def test_a_move_does_not_wait_in_the_queue_of_other_writes():
    game = Stored("easy", "easy")
    row = (game.game.pk, play.roll(game.setup, game.head, 1.0))

    async def write():
        with database._sqlite_queue:
            stored = await asyncio.wait_for(writer.append(*row), PATIENCE)
        await writer._lane(connections.close_all)
        return stored

    assert asyncio.run(write())
