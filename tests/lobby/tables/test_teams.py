"""Picking partners, and the sizes at which a game in teams may start."""

import pytest

from games.rules import Position
from lobby.models import Seat
from lobby.tables import teams
from tests.guests import Guest

TEAMS = {"house_rules": ["teams"]}


def picks(table):
    return [seat.team for seat in table.view.seats]


def pick(table, *guests_and_teams):
    for guest, team in guests_and_teams:
        table.send(guest, "team", team=team)


def test_partners_sit_opposite_and_the_rest_are_drawn(scene, ann, bo, cy, di):
    table = scene(ann, bo, cy, di, **TEAMS)
    pick(table, (ann, 1), (di, 1))
    assert [seat["team"] for seat in table.frame["seats"]] == [1, None, None, 1]
    assert table.refusal(bo, "team", team=1) == "team_full"
    assert table.refusal(bo, "team", team=2) == "bad_request"
    order = table.start()
    assert {ann, di} in ({*order[::2]}, {*order[1::2]})
    assert picks(table) == [1, 0, 0, 1]
    assert table.refusal(bo, "team", team=None) == "not_now"


def test_the_lot_can_give_every_seating_that_the_picks_allow():
    position = Position.start("classic", 4, ["teams"])
    seats = [Seat(), Seat(team=1), Seat(), Seat()]
    drawn = {tuple(teams.draw_seats(position, seats)) for _ in range(1000)}
    assert len(drawn) == 24


def test_any_team_may_begin():
    position = Position.start("popular6", 6, ["teams"])
    seats = [Seat(team=team) for team in (0, 0, 1, 1, 2, 2)]
    drawn = {tuple(teams.draw_seats(position, seats)) for _ in range(2000)}
    assert len(drawn) == 48
    assert {abs(numbers[n] - numbers[n + 1]) for numbers in drawn for n in (0, 2, 4)} == {3}


def test_a_team_keeps_its_number_wherever_it_sits(scene, ann, bo, cy, di, monkeypatch):
    monkeypatch.setattr(teams, "draw_seats", lambda position, seats: [0, 1, 2, 3])
    table = scene(ann, bo, cy, di, **TEAMS)
    pick(table, (ann, 1))
    table.start()
    record = ann.call("get", f"games/{table.view.setup.key}")
    for seats in (table.frame["seats"], record["seats"]):
        assert [seat["team"] for seat in seats] == [1, 0, 1, 0]


def test_there_are_no_teams_without_the_house_rule(scene, ann, bo):
    table = scene(ann, bo, players=4, private=True, **TEAMS)
    pick(table, (ann, 0))
    table.send(ann, "options", variant="classic", players=2)
    assert table.refusal(ann, "team", team=0) == "bad_request"
    table.start()
    assert picks(table) == [None, None]


def test_a_computer_can_be_a_partner(scene, ann, bo):
    table = scene(ann, bo, computers=["hard", "easy"], teams=[0, 0, None], **TEAMS)
    table.start()
    assert picks(table) == [0, 0, 1, 1]


def test_friends_trade_places_when_both_teams_are_full(scene, ann, bo, cy, di):
    table = scene(ann, bo, cy, di, private=True, **TEAMS)
    pick(table, (ann, 0), (bo, 0), (cy, 1), (di, 1))
    assert table.refusal(di, "team", team=0, swap=table.seat(cy).id) == "stale"
    for _twice in range(2):
        table.send(di, "team", team=0, swap=table.seat(bo).id)
        assert picks(table) == [0, 1, 1, 0]


def test_among_strangers_only_a_computer_is_moved_aside(scene, ann, bo, cy):
    table = scene(ann, bo, cy, computers=["easy"], teams=[0, 0], **TEAMS)
    assert table.refusal(bo, "team", team=0, swap=table.seat(ann).id) == "not_now"
    table.send(bo, "team", team=0, swap=table.view.seats[1].id)
    assert picks(table) == [0, None, 0, None]


def test_on_one_screen_the_seats_make_the_teams(scene, ann):
    table = scene(ann, computers=["easy"] * 3, colours=[3, 0, 1, 2], **TEAMS)
    table.start()
    assert picks(table) == [1, 0, 1, 0]


@pytest.mark.parametrize("private", [True, False])
@pytest.mark.parametrize(("variant", "players", "here"), [("german", 4, 2), ("popular6", 6, 5)])
def test_teams_do_not_start_short_handed(scene, ann, bo, private, variant, players, here):
    computers = ["easy"] * (here - 2)
    table = scene(
        ann, bo, variant=variant, players=players, computers=computers, private=private, **TEAMS
    )
    assert table.refusal(ann, "start") == "not_now"


def test_a_vote_to_start_with_four_lapses_when_a_fifth_comes(scene, ann, bo, cy):
    table = scene(ann, bo, variant="popular6", players=6, computers=["easy"] * 2, **TEAMS)
    table.send(ann, "start")
    table.join(cy)
    assert (table.view.votes, table.view.players) == ({}, 6)


def test_a_pair_stays_together_when_three_teams_become_two(scene, ann, bo, cy, di):
    table = scene(ann, bo, cy, di, variant="popular6", players=6, private=True, **TEAMS)
    pick(table, (ann, 0), (bo, 1), (cy, 2), (di, 2))
    table.send(ann, "start")
    table.start()
    assert picks(table) == [0, 0, 1, 1]


def test_both_partners_win_and_stay_partners_for_the_rematch(scene, ann, bo, cy, di):
    table = scene(ann, bo, cy, di, **TEAMS)
    order = table.start()
    before = picks(table)
    for guest in order[1::2]:
        table.send(guest, "resign")
    for guest in order:
        table.send(guest, "rematch", accept=True)
    assert (table.view.status, picks(table)) == ("waiting", before)
    assert [table.seat(guest).wins for guest in order] == [1, 0, 1, 0]


def test_a_rematch_of_three_waits_for_a_fourth(scene, ann, bo, cy, di):
    table = scene(ann, bo, cy, di, **TEAMS)
    table.finish()
    team = table.seat(di).team
    for guest in (ann, bo, cy, di):
        table.send(guest, "rematch", accept=guest is not di)
    assert (table.view.status, table.view.players, len(table.view.seats)) == ("waiting", 4, 3)
    table.join(newcomer := Guest("Ed"))
    table.start()
    assert table.seat(newcomer).team == team
