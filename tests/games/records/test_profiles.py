from collections import Counter
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.members import membership
from games import log
from games.models import Career, HistoryEntry, Rating
from games.records import careers
from games.records.pages import GAMES_A_PAGE
from tests.games.stored import Stored, member, win
from tests.guests import Guest


def profile(viewer, member, query=""):
    return viewer.get(f"/players/{member.id}/{query}")


def listed(response):
    return [summary.game.key for summary, _ in response.context["rows"]]


def totals(response):
    return {card.variant: (card.games, card.wins) for card in response.context["cards"]}


def test_a_profile_counts_games_and_wins_by_variant(ann, bo):
    win(ann, bo)
    win(bo, ann, public=False)
    win(ann, "easy", variant="twist7", public=False)
    Stored(ann, bo).abandon()
    Stored(ann, bo)
    assert totals(profile(Guest(), ann)) == {"classic": (2, 1), "twist7": (1, 1)}


@pytest.mark.parametrize(
    ("variant", "house_rules"),
    [("classic", ()), ("classic", ("quick", "places")), ("twist5", ("quick", "places"))],
)
def test_captures_are_those_that_the_rules_made(ann, bo, cy, variant, house_rules):
    game = Stored(ann, bo, cy, "easy", variant=variant, house_rules=house_rules)
    game.play(150).resign(cy).play()
    turns = [last for _, last in log.turns_of(game.game, game.head.seq)]
    made = Counter(last.seat for last in turns if last.captures is not None)
    assert made.total() > 0
    for who in (ann, bo, cy):
        assert profile(ann, who).context["cards"][0].captures == made[game.seats[who]]


def test_the_rating_is_charted_from_its_start(ann, bo):
    win(ann, bo)
    win(bo, ann)
    (card,) = profile(bo, ann).context["cards"]
    assert (card.curve.first.before, card.curve.highest) == (1000, 1069)
    assert card.curve.last.after == card.rating.points
    assert card.curve.line.split()[:2] == ["0.0,100.0", "150.0,0.0"]


def test_the_history_is_paged_with_the_newest_first(ann, bo):
    keys = [win(ann, bo, public=False).key for _ in range(GAMES_A_PAGE + 1)][::-1]
    first = profile(bo, ann)
    assert listed(first) == keys[:-1]
    assert f'href="/games/{keys[0]}/"' in first.text
    assert 'href="?page=2#list"' in first.text
    assert listed(profile(bo, ann, "?page=2")) == listed(profile(bo, ann, "?page=99")) == keys[-1:]


def test_a_longer_history_takes_no_more_queries(ann, bo, cy):
    def queries():
        with CaptureQueriesContext(connection) as made:
            profile(bo, ann)
        return len(made)

    win(ann, bo)
    few = queries()
    for _ in range(5):
        win(cy, bo, ann)
    assert queries() == few


def test_a_private_game_is_listed_only_to_its_players(ann, bo, cy):
    public, private = win(ann, bo), win(ann, bo, public=False)
    assert listed(profile(bo, ann)) == [private.key, public.key]
    for stranger in (cy, Guest("Di"), Guest()):
        assert listed(profile(stranger, ann)) == [public.key]
        assert private.key not in profile(stranger, ann).text


def test_head_to_head_counts_who_finished_ahead(ann, bo, cy):
    win(ann, bo)
    win(cy, ann, bo, public=False)
    win(bo, cy, ann, variant="twist5")
    win(ann, cy)
    Stored(ann, bo, cy).resign(bo).abandon()
    assert profile(ann, bo).context["score"] == {"ahead": 2, "behind": 1}
    assert profile(bo, ann).context["score"] == {"ahead": 1, "behind": 2}
    for viewer in (bo, Guest("Di"), Guest()):
        assert "Head to head" not in profile(viewer, bo).text


def test_a_guest_sees_their_own_games_and_has_no_profile(ann):
    guest = Guest("Di")
    game = win(guest, "hard", public=False)
    assert listed(guest.get("/me/games/")) == [game.key]
    assert totals(guest.get("/me/games/")) == {"classic": (1, 1)}
    assert "Each game that you finish" in Guest().get("/me/games/").text
    assert profile(ann, guest).status_code == 404


def test_games_played_as_a_guest_follow_into_the_account(ann, bo):
    guest = Guest("Di")
    game, old_address = win(guest, bo, public=False), f"/players/{guest.id}/"
    membership.merge(guest.player, ann.player)
    assert listed(ann.get("/me/games/")) == [game.key]
    assert profile(ann, bo).context["score"] == {"ahead": 1, "behind": 0}
    assert bo.get(old_address).url == f"/players/{ann.id}/"


def test_a_game_against_ones_own_account_is_listed_once_and_is_nobodys_win(ann, bo):
    guest = Guest("Di")
    games = [win(ann, guest), win(ann, bo), win(bo, guest, public=False)]
    running = Stored(guest, bo)
    membership.merge(guest.player, ann.player)
    running.resign(bo)
    mine = ann.get("/me/games/")
    assert listed(mine) == [game.key for game in (running, *games[::-1])]
    assert mine.context["page"].paginator.count == 4
    assert totals(mine) == {"classic": (3, 2)}


def test_the_upgrade_counts_old_games_as_they_are_counted_today(ann, bo, cy):
    def stored():
        places = HistoryEntry.objects.values_list("player", "game", "public", "finished", "place")
        sums = Career.objects.values_list("player", "variant", *careers.TOTALS)
        return sorted(places), sorted(sums), list(Rating.objects.order_by("pk").values())

    guest = Guest("Di")
    Stored(ann, bo, cy, member("Ed"), variant="twist5").play()
    win(guest, bo, "easy", public=False)
    win(guest, ann)
    win(bo, ann)
    Stored(ann, ann, public=False).resign(ann)
    Stored(ann, bo, cy).resign(bo).abandon()
    Stored(ann, bo)
    membership.merge(guest.player, ann.player)
    today = stored()

    upgrade = import_module("games.migrations.0004_fill_histories")
    HistoryEntry.objects.all().delete()
    Career.objects.all().delete()
    Rating.objects.update(opponents=[], listed=True)
    with connection.cursor() as cursor:
        cursor.execute(upgrade.ENTRIES)
        cursor.execute(upgrade.CAREERS)
    upgrade.find_opponents(apps, None)
    assert stored() == today


def test_a_game_on_one_screen_is_listed_but_is_nobodys_win(ann):
    game = Stored(ann, ann, public=False).resign(ann)
    mine = ann.get("/me/games/")
    assert (listed(mine), totals(mine)) == ([game.key], {})


def test_online_the_seat_under_ones_own_name_counts_and_the_childs_does_not(ann, bo):
    game = Stored(ann, ann, bo).change(0, local_name="Mia").play()
    place, mine = game.head.position.places[1], ann.get("/me/games/")
    ((_, own),) = mine.context["rows"]
    assert (own.name, own.place) == ("Ann", place)
    assert totals(mine) == {"classic": (1, place == 1)}
    assert ann.get(game.page).context["replay_boot"]["bottom"] == 1


def test_a_game_that_was_stopped_early_counts_by_its_standing_and_says_so(ann, bo):
    game = Stored(ann, bo).play(60).call()
    leader = min((ann, bo), key=lambda who: game.head.position.places[game.seats[who]])
    mine = leader.get("/me/games/")
    assert totals(mine) == {"classic": (1, 1)}
    assert "Stopped early" in mine.text
    assert "Not rated: the game was stopped early." in leader.get(game.page).text


@pytest.mark.parametrize("id", ["0", "999", "ann", "-1", "²", "9" * 30])
def test_there_is_no_profile_for_nobody(db, id):
    assert Guest().get(f"/players/{id}/").status_code == 404
