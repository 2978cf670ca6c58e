import pytest

from lobby.models import Table
from tests.guests import Guest


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"players": 5}, "2 to 4 players, not 5"),
        ({"players": 1}, "2 to 4 players, not 1"),
        ({"players": True}, "players"),
        ({"players": 2, "computers": ["easy", "easy"]}, "computers"),
        ({"players": 2, "local_names": ["A", "B"]}, "local_names"),
        ({"computers": ["genius"]}, "genius"),
        ({"variant": "chess"}, "chess"),
        ({"house_rules": ["real_shells"]}, "real_shells"),
        ({"variant": "twist5", "house_rules": ["open_road"]}, "open_road"),
        ({"house_rules": ["cheating"]}, "cheating"),
        ({"turn_seconds": 1}, "turn_seconds"),
        ({"turn_seconds": 301}, "turn_seconds"),
        ({"players": 2, "local_names": ["A"], "colours": [0, 1]}, "colours"),
        ({"players": 2, "colours": [0, 2]}, "colours"),
        ({"variant": "popular", "players": 5}, "popular has 2 to 4 players, not 5"),
        ({"variant": "popular6", "players": 7}, "2 to 6 players, not 7"),
        ({"variant": "german", "house_rules": ["quick"]}, "quick"),
        ({"variant": "twist5", "house_rules": ["teams"]}, "teams"),
        ({"house_rules": ["two_pieces", "quick"]}, "quick and two_pieces"),
        ({"house_rules": ["teams", "places"]}, "places and teams"),
        ({"players": 3, "house_rules": ["teams"]}, "teams needs 4 players"),
        ({"variant": "popular6", "players": 5, "house_rules": ["teams"]}, "teams needs"),
        ({"minutes": 10}, "private table can have a time limit (minutes)"),
        ({"private": True, "minutes": 0}, "minutes"),
        ({"private": True, "minutes": 121}, "minutes"),
        ({"paints": ["pink"]}, "pink"),
        ({"paints": ["red", "blue"]}, "paints"),
        ({"computers": ["easy"], "paints": ["red", "red"]}, "paints"),
        ({"teams": [0]}, "house rule teams"),
        ({"house_rules": ["teams"], "teams": [2]}, "“2” is no choice for teams"),
        ({"house_rules": ["teams"], "teams": []}, "teams needs an entry"),
        ({"house_rules": ["teams"], "computers": ["easy"] * 2, "teams": [0] * 3}, "two players"),
        (
            {
                "house_rules": ["teams"],
                "computers": ["easy"] * 3,
                "colours": [0, 1, 2, 3],
                "teams": [0, 0, 1, 1],
            },
            "Partners sit opposite",
        ),
    ],
)
def test_an_option_that_does_not_fit_is_refused_by_name(ann, options, named):
    response = ann.api("post", "tables", **options)
    assert (response.status_code, response.json()["code"]) == (400, "bad_request")
    assert named in response.json()["message"]
    assert not Table.objects.exists()


def test_the_defaults_are_a_public_classic_table_of_four(ann):
    ann.open_table()
    (table,) = Guest().call("get", "tables")["tables"]
    assert (table["variant"], table["players"], table["turn_seconds"]) == ("classic", 4, 20)


@pytest.mark.parametrize("options", [{"players": 2, "computers": ["hard"]}, {"local_names": ["B"]}])
def test_one_screen_or_computers_alone_make_a_table_private_and_untimed(ann, options):
    table = Table.objects.get(code=ann.open_table(**options))
    assert (table.private, table.turn_seconds) == (True, None)


def test_a_game_against_computers_is_private_enough_for_a_time_limit(ann):
    ann.open_table(players=2, computers=["easy"], minutes=120)
    assert ann.call("get", "me/tables")["tables"][0]["minutes"] == 120


def test_coming_options_that_the_first_release_stored_still_apply(scene, ann, bo):
    table = scene(ann, bo, private=True)
    table.finish()
    stored = {"variant": "twist5", "players": 2, "turn_seconds": 30, "house_rules": []}
    Table.objects.update(next_options=stored)
    assert table.frame["next"] == {**stored, "minutes": None}
    for guest in (ann, bo):
        table.send(guest, "rematch", accept=True)
    assert (table.view.variant, table.view.minutes) == ("twist5", None)


def test_only_a_game_with_nobody_else_needs_no_name(db, ann):
    newcomer = Guest()
    assert newcomer.refusal("post", "tables") == "name_required"
    newcomer.open_table(players=2, computers=["easy"])
    assert newcomer.refusal("post", f"tables/{ann.open_table()}/join") == "name_required"
