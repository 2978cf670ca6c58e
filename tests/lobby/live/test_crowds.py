"""What a table's socket asks of the database as it opens costs no more for a crowd."""

import json
from functools import partial

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import sockets
from lobby import chat
from lobby.matching import finding, open_challenges
from lobby.tables import attendance, editing, lost_seats
from tests.bench import stored_tables


@pytest.fixture
def bring_back(db, capsys):
    def bring_back(tables):
        stored_tables.make(tables, turn_seconds=60)
        made = json.loads(capsys.readouterr().out)
        codes = [code for code, guests in made for _ in guests]
        with CaptureQueriesContext(connection) as queries:
            people = sockets.let_all_in([key for _, guests in made for _, key in guests])
            visits = [(code, who.player) for code, who in zip(codes, people, strict=True)]
            lost_seats.find_all(visits)
            found = finding.find_all([*map(partial(finding.Search, address="::1"), people, codes)])
            views = editing.edit_together([(code, arrival(guests)) for code, guests in made])
            chat.histories(visits)
            open_challenges.of_players([who.player for who in people])
        assert [table.code for table in found] == codes
        assert views == [editing.read(code) for code, _ in made]
        return len(queries)

    return bring_back


def arrival(guests):
    return partial(attendance.record, players=[int(player) for player, _ in guests], strangers=0)


def test_ten_tables_take_as_many_queries_as_one(bring_back):
    assert bring_back(10) == bring_back(1)
