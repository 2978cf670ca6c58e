"""Making and finding a tournament, and what its organiser can do."""

import csv
import io

import pytest

from accounts import gates
from accounts.models import User
from games import offer
from lobby import chat
from lobby.models import Tournament
from lobby.tournaments import endings, entrants
from tests.guests import Guest
from tests.own_site import choose
from wire.refusals import Refusal

HOUR = 3600


@pytest.fixture
def staff(db):
    client = Guest()
    client.force_login(User.objects.create_user("Sam", is_staff=True))
    return client


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        ({"name": " \u200b"}, "name"),
        ({"name": "x" * 61}, "60"),
        ({"rounds": 0}, "1 to 10"),
        ({"rounds": 11}, "1 to 10"),
        ({"chat": "loud"}, "chat"),
        ({"options": {"house_rules": ["teams"]}}, "teams"),
        ({"options": {"computers": ["easy"]}}, "computers"),
    ],
)
def test_a_bad_plan_is_refused_with_its_cause(ann, plan, cause):
    answer = ann.api("post", "tournaments", **{"name": "5B", "rounds": 3, **plan}).json()
    assert (answer["code"], cause in answer["message"]) == ("bad_request", True), answer
    assert not Tournament.objects.exists()


def test_the_code_box_takes_its_code_as_people_pass_it_on(cup, ann):
    cup = cup(0)
    code, found = cup.code, {"code": cup.code, "url": f"/tournaments/{cup.code}/"}
    for text in (
        f" {code[:4].lower()}-{code[4:]}\n",
        f"Our code is {code}.",
        f"Join (https://ludo.example.org/tournaments/{code.lower()}/)",
    ):
        assert ann.call("post", "find-table", text=text) == found
    assert ann.refusal("post", "tournaments/AAAAAAAA/join") == "not_found"
    assert ann.call("get", "tournaments") == {"listed": [], "mine": []}


def test_only_the_organiser_organises(cup):
    cup = cup(1)
    (ann,) = cup.players
    player = f"players/{ann.id}"
    for method, path in [
        *(("post", "next-round"), ("post", "end-round"), ("post", "end"), ("patch", "")),
        *(("patch", player), ("delete", player)),
        *(("post", f"{player}/readmit"), ("post", f"{player}/hand-over")),
    ]:
        for stranger in (ann, Guest()):
            url = f"{cup.path}/{path}".rstrip("/")
            assert stranger.refusal(method, url, round=1, name="X", to="1") == "not_host"


def test_a_full_tournament_refuses_until_someone_leaves(cup, monkeypatch):
    monkeypatch.setattr(entrants, "MAX_PLAYERS", 4)
    cup, late = cup(), Guest("Late")
    cup.players[0].call("post", f"{cup.path}/join")
    assert late.refusal("post", f"{cup.path}/join") == "tournament_full"
    cup.players[0].call("post", f"{cup.path}/leave")
    cup.enter(late)
    assert list(cup.points) == ["Bo", "Cy", "Di", "Late"]


def test_a_new_name_holds_in_the_tournament_and_nowhere_else(cup):
    cup = cup()
    ann, bo, *_ = cup.players
    (table,) = cup.begin()
    table.arrive()
    chat.say(table.code, ann.who, "Hi", None)
    cup.order(f"players/{ann.id}", "patch", name="Anna K")
    assert "Anna K" in cup.points
    assert table.seat(ann).name == "Anna K"
    assert [line.name for line in chat.history(table.code, bo.id)] == ["Anna K"]
    record = bo.call("get", f"games/{table.frame['game']}")
    assert "Anna K" in [seat["name"] for seat in record["seats"]]
    assert ann.me["name"] == "Ann"
    cup.order(f"players/{ann.id}", "patch", name=None)
    assert table.seat(ann).name == "Ann"


def test_a_removed_player_resigns_and_stays_out_until_let_back_in(cup):
    cup = cup(players=2)
    first, second = cup.begin()
    first.end_as(), second.arrive()
    winner, (pest, other) = first.people[0], second.people
    for guest in (winner, pest):
        cup.order(f"players/{guest.id}", "delete")
        assert guest.refusal("post", f"{cup.path}/join") == "turned_away"
    assert list(cup.points.values()) == [6, 0]
    assert cup.points[other.me["name"]] == 6
    cup.order(f"players/{winner.id}/readmit")
    assert cup.points[winner.me["name"]] == 6
    assert sum(len(table.people) for table in cup.begin(2)) == 3


def test_a_lost_cookie_costs_neither_the_points_nor_the_seat(cup):
    cup = cup()
    ann, bo, cy, di = cup.players
    cup.begin()[0].end_as(ann, bo, cy, di)
    (table,) = cup.begin(2)
    table.arrive()
    table.disconnect(ann)
    again = cup.enter(Guest("Ann"))
    assert len(cup.points) == 5
    for _click in range(2):
        cup.order(f"players/{ann.id}/hand-over", to=str(again.id))
    table.people = [again, bo, cy, di]
    table.end_as()
    assert cup.points == {"Ann": 12, "Bo": 8, "Cy": 4, "Di": 0}
    assert cup.overview["standings"][0]["player"] == str(again.id)


def test_a_tournament_plays_on_with_a_withheld_game_and_the_sites_chat_mode(cup):
    cup = cup()
    choose(withheld_games=["classic", "twist5"], default_game="german", chat="off")
    (table,) = cup.begin()
    assert table.frame["variant"] not in offer.variants()
    assert table.frame["chat"] == "off"


def test_chat_can_be_switched_off_at_the_tables_of_every_round(cup):
    cup = cup()
    (old,) = cup.begin()
    old.end_as()
    old.disconnect(*old.people)
    (new,) = cup.begin(2)
    cup.order("", "patch", chat="off")
    for table in (old, new):
        assert table.frame["chat"] == "off"
        with pytest.raises(Refusal, match="chat_off"):
            chat.say(table.code, cup.players[0].who, None, "hello")


def test_the_csv_has_any_script_and_no_formula(cup):
    cup = cup(0, rounds=1)
    for name in ("李娜", "سامي", "-1", "Åse"):
        cup.enter(Guest(name))
    cup.begin()[0].end_as(*cup.players)
    response = Guest().get(f"/tournaments/{cup.code}/results.csv")
    assert response.content.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(response.content.decode("utf-8-sig")))) == [
        ["Rank", "Name", "Points", "Wins", "Opponents' average", "Round 1"],
        ["1", "李娜", "6", "1", "2", "6"],
        ["2", "سامي", "4", "0", "2.67", "4"],
        ["3", "'-1", "2", "0", "3.33", "2"],
        ["4", "Åse", "0", "0", "4", "0"],
    ]


def test_only_the_staff_list_one_and_it_needs_a_time_limit(ann, staff):
    plan = {"name": "Open", "rounds": 1, "starts_in_ms": 1000}
    assert ann.refusal("post", "tournaments", **plan, options={"minutes": 5}) == "forbidden"
    assert staff.refusal("post", "tournaments", **plan) == "bad_request"


def test_a_listed_tournament_runs_by_itself_and_drops_who_did_not_come(cup, staff):
    cup = cup(organiser=staff, starts_in_ms=HOUR * 1000, minutes=5)
    (listed,) = Guest().call("get", "tournaments")["listed"]
    assert (listed["entrants"], listed["starts_in_ms"]) == (4, HOUR * 1000)
    cup.wait(HOUR - 1)
    assert cup.row.status == "open"
    cup.wait(1)
    (table,) = cup.tables
    table.people = came = cup.players[:3]
    table.arrive()
    cup.wait(60)
    table.end_as()
    table.send(came[0], "resign")
    cup.wait(1)
    assert cup.overview["starts_in_ms"] == 30_000
    cup.wait(30)
    (table,) = cup.tables
    assert set(table.people) == set(came)
    table.end_as()
    cup.wait(1)
    assert Guest().call("get", "tournaments")["listed"] == []


def test_a_listed_tournament_that_too_few_joined_is_called_off(cup, staff):
    cup = cup(3, organiser=staff, starts_in_ms=0, minutes=5)
    cup.wait(HOUR)
    assert cup.row.status == "open"
    cup.wait(1)
    assert (cup.row.status, cup.row.round) == ("over", 0)


@pytest.mark.parametrize("gate", ["site", "twist"])
def test_a_closed_gate_holds(cup, staff, gate):
    cup = cup(organiser=staff, variant="twist5", starts_in_ms=1000, minutes=5)
    ann = cup.players[0]
    gates.set_closed(gate, True)
    plan = {"name": "X", "rounds": 1, "options": {"variant": "twist5"}}
    assert ann.refusal("post", "tournaments", **plan) == "beta_required"
    assert ann.refusal("get", cup.path) == "beta_required"
    assert ann.refusal("post", f"{cup.path}/join") == "beta_required"
    assert ann.get(f"/tournaments/{cup.code}/results.csv").status_code != 200
    assert not ann.api("get", "tournaments").json().get("listed")
    assert cup.refusal("next-round", round=1) == "not_now"


def test_a_deserted_tournament_ends_or_if_it_never_began_is_deleted(cup, clock):
    _unused, begun, fresh = cup(1), cup(), cup(0)
    begun.begin()[0].end_as()
    begun.wait(1)
    clock.now += endings.UNTOUCHED_FOR.total_seconds() + HOUR
    fresh.enter(Guest("Late"))
    endings.clear_deserted(clock.datetime())
    left = dict(Tournament.objects.values_list("code", "status"))
    assert left == {begun.code: "over", fresh.code: "open"}
