"""The admin's pages of games and tables."""

from django.utils.html import strip_tags

from tests.games.stored import Stored
from tests.guests import Guest


def words(staff, path):
    return strip_tags(staff.get(f"/admin/{path}").text)


def test_a_game_shows_its_teams_their_colours_and_how_it_ended(staff):
    six = [Guest(name) for name in ("Al", "Bea", "Col", "Dee", "Eve", "Flo")]
    game = Stored(*six, variant="popular6", house_rules=["teams"])
    game.change(0, colour="purple").change(5, colour="red", out="resign").play(8).call()
    place = game.head.position.places[2]
    page = words(staff, f"games/game/{game.game.pk}/change/")
    assert "Stopped early: 1. " in page
    assert f"{place}. Col (yellow) + Flo (red, resign)" in page
    assert "purple (r)" in page, "its moves name the seat as position text does"
    assert game.key in words(staff, "games/game/?state=stopped+early")
    assert game.key not in words(staff, "games/game/?state=finished")


def test_a_table_shows_its_time_limit_and_what_has_been_picked(staff, ann):
    options = {"variant": "popular", "players": 4, "house_rules": ["teams"], "minutes": 20}
    ann.open_table(**options, private=True, paints=["blue"], teams=[1])
    page = words(staff, "lobby/table/")
    assert "Popular, Teams, 20 min" in page
    assert "Ann (blue, team 2)" in page
