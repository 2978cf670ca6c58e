"""The puzzle's routes: days, first answers, streaks, and what becomes of a player's answers."""

from datetime import UTC, date, datetime, timedelta
from types import SimpleNamespace

import pytest
from django.utils import timezone

from accounts import gates
from accounts.members import membership
from accounts.models import Player
from games.models import PuzzleAnswer
from games.puzzles import days
from games.puzzles.puzzle import shipped
from games.rules import VARIANTS, Position
from lobby import tidy
from tests.guests import Guest
from tests.own_site import choose

pytestmark = pytest.mark.django_db
TODAY = date(2027, 3, 10)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """At 9 in Greenwich it is still the 9th in the far west, and the 11th nowhere."""
    clock = SimpleNamespace(at=datetime(2027, 3, 10, 9, tzinfo=UTC))
    monkeypatch.setattr(days, "timezone", SimpleNamespace(now=lambda: clock.at))
    return clock


def day(offset=0):
    return TODAY + timedelta(offset)


def read(guest, offset=0, today=TODAY):
    return guest.call("get", f"puzzles/{day(offset)}?today={today}")


def origins(offset=0):
    """The best first."""
    return [each.origin for each in shipped()[days.number_for(day(offset), VARIANTS)].chances]


def answer(guest, offset=0, right=True, today=TODAY):
    origin = origins(offset)[0 if right else -1]
    return guest.call("post", f"puzzles/{day(offset)}", origin=origin, today=str(today))


def test_everyone_is_asked_the_same_and_told_nothing_more(ann):
    asked = Guest().call("get", f"puzzles/{TODAY}")
    assert asked == read(ann) != read(ann, -1)
    legal = Position.parse(asked["position"]).moves(asked["roll"])
    assert [(m["origin"], m["target"]) for m in asked["moves"]] == [m[:2] for m in legal]
    assert asked["result"] is None
    assert not any(word in str(asked) for word in ("best", "chance"))
    assert Player.objects.count() == 1


@pytest.mark.parametrize("text", [day(1), day(-368), "2027-02-30", "20270310", "today"])
def test_other_days_have_no_puzzle(text):
    guest = Guest()
    assert guest.refusal("get", f"puzzles/{text}") == "not_found"
    assert guest.refusal("post", f"puzzles/{text}", origin=0) == "not_found"
    assert guest.get(f"/puzzle/{text}/").status_code == 404


def test_a_day_opens_when_it_begins_in_the_far_east_and_stays_for_a_year(clock):
    assert Guest().get(f"/puzzle/{day(-367)}/").status_code == 200
    clock.at += timedelta(hours=1)
    assert read(Guest(), 1)["moves"]


def test_a_newcomer_answers_without_a_name_and_the_first_answer_stands():
    guest = Guest()
    first = answer(guest, right=False)
    assert not guest.me["named"]
    assert (first["best"], first["origin"]) == (origins()[0], origins()[-1])
    assert [each["origin"] for each in first["chances"]] == origins()
    assert answer(guest) == first
    assert read(guest)["result"].items() < first.items()
    assert read(guest)["days"] == {str(TODAY): False}


def test_a_refused_answer_is_not_the_first(ann):
    path = f"puzzles/{TODAY}"
    assert ann.refusal("post", path, origin=999) == "illegal_move"
    assert ann.refusal("post", path) == "bad_request"
    assert ann.refusal("post", path, origin=origins()[0], position="another") == "stale"
    assert ann.refusal("get", f"{path}?today=soon") == "bad_request"
    Player.objects.update(banned_until=timezone.now() + timedelta(1))
    assert ann.refusal("post", path, origin=origins()[0]) == "banned"
    assert not PuzzleAnswer.objects.exists()


def test_others_are_counted_once_each_and_without_oneself(ann, bo, cy):
    assert answer(ann)["others"] == {"answered": 0, "found": 0}
    answer(ann)
    answer(cy, -1)
    assert answer(bo, right=False)["others"] == {"answered": 1, "found": 1}
    assert answer(cy)["others"] == {"answered": 2, "found": 1}
    assert read(ann)["result"]["others"] == {"answered": 2, "found": 1}


def test_a_streak_is_of_days_answered_on_their_day_right_or_wrong(ann, clock):
    assert answer(ann)["streak"] == 1
    assert answer(ann, -1)["streak"] == 1
    clock.at += timedelta(1)
    assert read(ann, 1, today=day(1))["streak"] == 1
    assert answer(ann, 1, right=False, today=day(1))["streak"] == 2
    clock.at += timedelta(2)
    assert read(ann, 3, today=day(3))["streak"] == 0
    assert answer(ann, 2, today=day(3))["streak"] == 0
    assert answer(ann, 3, today=day(3))["streak"] == 1


def test_today_is_the_visitors_own_as_long_as_it_is_today_somewhere(ann):
    assert answer(ann, -2, today=day(-2))["streak"] == 0
    assert answer(ann, -1, today=day(-1))["streak"] == 1
    # A friend further east sends the link to a day that has not begun here.
    assert answer(ann, 0, today=day(-1))["streak"] == 1
    assert read(ann)["streak"] == 2


def test_signing_in_brings_a_guests_answers_and_the_earlier_of_two_stands(ann):
    guest = Guest()
    answer(ann, -1, right=False)
    answer(guest, -1, today=day(-1))
    answer(guest)
    answer(ann, right=False)
    answer(guest, -3)
    membership.merge(guest.player, ann.player)
    after = read(ann)
    assert after["days"] == {str(day(-3)): True, str(day(-1)): False, str(TODAY): True}
    assert (after["streak"], after["result"]["others"]["answered"]) == (2, 0)


def test_answers_are_in_my_data_and_go_with_their_player(ann):
    answer(ann)
    answer(Guest())
    (row,) = ann.get("/accounts/my-data.json").json()["puzzle_answers"]
    assert (row["day"], row["origin"], row["found"]) == (str(TODAY), origins()[0], True)
    membership.erase(ann.player)
    assert PuzzleAnswer.objects.count() == 1
    tidy.clear_old_rows(timezone.now() + timedelta(400))
    assert not PuzzleAnswer.objects.exists()


def families(guest):
    return {VARIANTS[read(guest, -count)["variant"]].family for count in range(20)}


def test_a_game_behind_its_gate_gives_no_puzzles_and_a_given_answer_keeps_its_own(ann, bo):
    family = VARIANTS[read(ann)["variant"]].family
    answer(ann)
    before = read(ann)
    gates.set_closed(family, True)
    assert families(bo) == {each.family for each in VARIANTS.values()} - {family}
    assert read(ann) == before
    for each in VARIANTS.values():
        gates.set_closed(each.family, True)
    assert bo.refusal("get", f"puzzles/{TODAY}") == "beta_required"


def test_a_game_that_the_host_withholds_gives_no_puzzles(ann):
    choose(withheld_games=["classic", "popular"], default_game="german")
    assert families(ann) == {"german", "twist"}


def test_a_closed_site_has_no_puzzle(ann):
    gates.set_closed("site", True)
    assert ann.get("/puzzle/").url == "/beta/?next=/puzzle/"
    assert ann.refusal("get", f"puzzles/{TODAY}") == "beta_required"
    assert ann.refusal("post", f"puzzles/{TODAY}", origin=origins()[0]) == "beta_required"
