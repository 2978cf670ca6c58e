import io
import json

import pytest
from django.core.management import call_command

from games import lengths
from games.rules import Position
from games.rules.options import player_counts
from tests.games.playing import every_rule_set


def test_every_table_has_an_estimate():
    for variant, house_rules in every_rule_set():
        for players in player_counts(variant, house_rules):
            assert 1 <= lengths.minutes(variant, players, house_rules) <= 120


def test_the_stored_lengths_are_those_that_the_rules_give():
    assert lengths.rolls("german", 2, ["two_pieces"]) == lengths.measure(
        Position.start("german", 2, ["two_pieces"]), games=40, seed=1
    )


def test_the_command_measures_every_table_of_a_game():
    printed = io.StringIO()
    call_command("lengths", variants=["twist5"], games=1, verbosity=0, stdout=printed)
    measured = json.loads(printed.getvalue())
    assert len(measured) == 15
    assert measured["twist5 2 quick"] < measured["twist5 4 places"]


@pytest.mark.django_db
def test_computers_and_two_pieces_shorten_a_game(client):
    def minutes(query):
        return client.get(f"/api/v1/length?variant=popular6&players=6&{query}").json()["minutes"]

    assert minutes("") > minutes("computers=5") > minutes("computers=5&house_rules=two_pieces")


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("players=5", "not 5"),
        ("players=many", "players is a whole number"),
        ("computers=9", "9 computers"),
        ("variant=german&house_rules=quick", "'quick' does not fit german"),
    ],
)
def test_options_that_do_not_fit_are_refused_by_name(client, query, cause):
    answer = client.get(f"/api/v1/length?{query}")
    assert answer.status_code == 400
    assert cause in answer.json()["message"]
