import signal
import subprocess
import time
from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from accounts.members import membership
from accounts.models import Player, User
from games import log, play
from games.models import HistoryEntry, Rating, RatingChange
from games.records import ratings
from tests.clients import start
from tests.games.stored import Stored, member, roll_twice, win
from tests.guests import Guest
from tests.staff import sign_up

# Ends a game, and dies with the ratings written but not committed.
CRASH = """
import os, signal, time
from games import log, play
from games.models import Game, RatingChange
from wire.database import writing

game = Game.objects.get()
with writing():
    log.append(game, play.leave(log.setup_of(game, []), log.head_of(game), 0, time.time()))
    assert RatingChange.objects.count() == 2
    os.kill(os.getpid(), signal.SIGKILL)
"""


def points(*members, variant="classic"):
    return [Rating.objects.get(player=each.id, variant=variant).points for each in members]


def outcome(game):
    return Guest().call("get", f"games/{game.key}/ratings")


def a_day_passes():
    HistoryEntry.objects.update(finished=F("finished") - timedelta(days=1))


def leaders(client, query=""):
    return [each.player.name for each in client.get(f"/leaderboard/{query}").context["page"]]


@pytest.mark.parametrize("variant", ["twist5", "popular", "german"])
def test_a_game_played_to_its_end_moves_the_ratings_of_its_variant_alone(ann, bo, variant):
    game = Stored(ann, bo, variant=variant).play()
    first, second = sorted((ann, bo), key=lambda who: game.head.position.places[game.seats[who]])
    assert points(first, second, variant=variant) == [1069, 963]
    assert Rating.objects.count() == 2


def test_six_arms_count_for_populars_rating_leaderboard_and_totals(ann, bo):
    six = [ann, bo, *map(member, ("Cy", "Di", "Ed", "Flo"))]
    win(*six, variant="popular6")
    assert points(*six, variant="popular") == sorted(points(*six, variant="popular"), reverse=True)
    win(ann, bo, variant="popular")
    (card,) = ann.get("/me/games/").context["cards"]
    assert (card.name, card.games, card.wins, card.rating.games) == ("Popular", 2, 2, 2)
    Rating.objects.update(listed=True)
    assert leaders(ann, "?variant=popular6") == leaders(ann, "?variant=popular") != []
    tabs = ann.get("/leaderboard/").context["variants"]
    assert list(tabs.values()) == ["Classic", "Popular", "German", "Twist 5×5", "Twist 7×7"]


@pytest.mark.parametrize("reason", ["", "missed", "offline", "voted"])
def test_leaving_counts_by_the_place_that_it_gives(ann, bo, cy, reason):
    game = Stored(ann, bo, cy).roll().resign(bo, reason=reason)
    assert not Rating.objects.exists()
    game.resign(ann, reason=reason)
    first, second, third = points(cy, ann, bo)
    assert first > second > third


def test_beating_a_stronger_player_earns_more(ann, bo, cy):
    newcomer = member("Di")
    for _ in range(3):
        win(ann, bo)
    win(cy, ann)
    win(newcomer, bo)
    assert points(cy) > points(newcomer)


@pytest.mark.parametrize(
    ("reason", "game"),
    {
        "private": lambda a, b, c: win(a, b, public=False),
        "house_rules": lambda a, b, c: win(a, b, house_rules=["quick"]),
        "computer": lambda a, b, c: win(a, b, "easy"),
        "guest": lambda a, b, c: win(a, b, Guest("Di")),
        "abandoned": lambda a, b, c: Stored(a, b, c).roll().resign(c).abandon(),
        "called": lambda a, b, c: Stored(a, b).roll().call(),
        "too_short": lambda a, b, c: Stored(a, b).resign(b),
    }.items(),
)
def test_other_games_do_not_count_and_say_why(ann, bo, cy, reason, game):
    told = outcome(game(ann, bo, cy))
    assert (told["changes"], told["unrated"]["reason"]) == ([], reason)
    assert not Rating.objects.exists()


def test_a_game_counts_from_the_last_players_second_roll(ann, bo):
    enough = Stored(ann, bo).roll(2).head.seq
    short = Stored(ann, bo).play(enough - 1).resign(bo)
    assert "not everyone rolled twice" in ann.get(short.page).text
    game = Stored(ann, bo).play(enough)
    assert ann.refusal("get", f"games/{game.key}/ratings") == "not_now"
    assert outcome(game.resign(bo)) == {
        "changes": [
            {"seat": 0, "before": 1000, "after": 1069},
            {"seat": 2, "before": 1000, "after": 963},
        ],
        "unrated": None,
    }


def test_the_same_players_get_five_rated_games_a_day(ann, bo, cy):
    Stored(ann, bo).resign(bo)
    for variant in ("classic", "classic", "classic", "twist5", "twist7"):
        assert outcome(win(ann, bo, variant=variant))["changes"]
    assert outcome(win(bo, ann))["unrated"]["reason"] == "daily_limit"
    assert outcome(win(ann, cy))["changes"]
    assert outcome(win(ann, bo, cy))["changes"]
    a_day_passes()
    assert outcome(win(ann, bo))["changes"]


def test_signing_up_when_about_to_win_comes_too_late(ann):
    guest = Guest("Di")
    game = Stored(guest, ann).roll()
    Player.objects.filter(pk=guest.id).update(user=User.objects.create_user("Di"))
    game.resign(ann)
    assert not Rating.objects.exists()


def test_of_two_who_end_a_game_at_once_one_is_counted(ann, bo):
    game = Stored(ann, bo).roll()
    late = play.leave(game.setup, game.head, game.seats[ann], time.time())
    game.resign(bo)
    assert not log.append(game.game, late)
    assert points(ann, bo) == [1069, 963]
    assert RatingChange.objects.count() == 2


def test_a_result_counts_once_whether_a_crash_comes_before_its_commit_or_after(start_server, visit):
    server = start_server()
    members = (sign_up(visit(at=server), name) for name in ("Ann", "Bo"))
    red, _ = roll_twice(start(*members, private=False))

    def profile():
        return red.visitor.http.get(f"/players/{red.visitor.id}/").text

    crashed = subprocess.run([*server.command, "shell", "-c", CRASH], env=server.environment)
    assert crashed.returncode == -signal.SIGKILL
    assert red.visitor.get(f"games/{red.state['game']}")["status"] == "playing"
    assert "rated game" not in profile()

    red.send("resign")
    red.status("over")
    server.kill()
    server.start()
    assert red.visitor.watch(red.state["code"]).refusal("resign") == "game_over"
    assert ">1 rated game<" in profile()
    assert "<dd>963</dd>" in profile()


def test_the_leaderboard_lists_members_from_their_tenth_rated_game(ann, bo, cy):
    di = member("Di")
    for _ in range(ratings.GAMES_TO_BE_LISTED - 1):
        win(bo, ann, cy, di)
        a_day_passes()
    assert leaders(ann) == []
    assert "Play 1 more rated game to be listed." in ann.get("/leaderboard/").text
    win(bo, ann)
    assert leaders(Guest()) == ["Bo", "Ann"]
    assert leaders(ann, "?variant=twist5") == []


def test_the_leaderboard_needs_three_different_opponents(ann, bo, cy):
    for _ in range(ratings.GAMES_TO_BE_LISTED // 2):
        win(ann, bo)
        win(ann, cy)
    assert leaders(ann) == []
    assert "Play 1 new opponent to be listed." in ann.get("/leaderboard/").text
    win(ann, member("Di"))
    assert leaders(ann) == ["Ann"]


def test_the_banned_and_the_deleted_leave_the_leaderboard(ann, bo, cy):
    game = win(ann, bo, cy)
    Rating.objects.update(listed=True)
    Player.objects.filter(pk=ann.id).update(banned_until=timezone.now() + timedelta(days=1))
    membership.erase(bo.player)
    assert leaders(cy) == ["Cy"]
    assert "Deleted player" in cy.get(game.page).text


def test_a_mistyped_leaderboard_address_does_no_harm(ann):
    assert ann.get("/leaderboard/?page=last").status_code == 200
    assert ann.get("/leaderboard/?variant=chess").status_code == 404
