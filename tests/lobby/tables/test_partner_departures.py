"""A computer plays on for a partner who is gone, until no person is left in the team."""

import pytest

from games import play
from games.models import Participant
from lobby import player_changes
from lobby.tables import editing, lost_seats, outcomes
from tests.guests import Guest


@pytest.fixture
def table(scene, ann, bo, cy, di):
    table = scene(ann, bo, cy, di, house_rules=["teams"], private=True)
    table.red, table.green, table.yellow, table.blue = table.start()
    return table


def resign(table):
    table.send(table.red, "resign")


def leave(table):
    table.red.call("post", f"tables/{table.code}/leave", resign=True)


def ban(table):
    player_changes.evict(table.red.player, "banned")


def miss_turns(table):
    while not table.view.by_number[0].out:
        table.let_time_run_out() if table.view.head.position.turn == 0 else table.act()


def stay_offline(table):
    table.disconnect(table.red)
    miss_turns(table)


def be_voted_out(table):
    for guest in table.guests.values():
        table.send(guest, "timer_off", accept=True)
    table.clock.now += 1000
    table.send(table.green, "remove", seat=0)


@pytest.mark.parametrize(
    ("go", "out", "reason"),
    [
        (resign, "resign", None),
        (leave, "resign", None),
        (ban, "removed", "banned"),
        (miss_turns, "removed", "missed"),
        (stay_offline, "removed", "offline"),
        (be_voted_out, "removed", "voted"),
    ],
)
def test_a_computer_plays_on_for_a_partner_who_goes(table, go, out, reason):
    go(table)
    red = table.frame["seats"][0]
    assert (red["out"], red["stand_in"], red["place"], red["wait_ms"]) == (out, True, None, None)
    assert table.view.head.position.playing == (0, 1, 2, 3)
    record = table.green.call("get", f"games/{table.view.setup.key}")
    assert record["seats"][0]["out"] == out
    assert {turn["action"] for turn in record["turns"]} <= {"move", "pass"}
    lost = lost_seats.find(table.code, table.red.id)
    assert (lost and lost.reason) == reason
    while table.view.head.position.turn != 0:
        table.act()
    assert table.let_time_run_out().by == "computer"


def test_the_seat_does_not_come_back(table):
    resign(table)
    table.disconnect(table.red)
    table.connect(stranger := Guest("Ed"))
    assert table.refusal(stranger, "ask_seat", seat=0) == "not_now"
    table.connect(table.red)
    view = table.send(table.red, "back")
    assert (view.by_number[0].stand_in, view.numbers[table.red.id]) == (True, frozenset())
    assert table.refusal(table.red, "resign") == "game_over"
    assert table.refusal(table.red, "timer_off", accept=True) == "not_now"
    assert table.red.call("get", "me/tables")["tables"] == []
    table.leave(table.red)


def test_the_team_leaves_with_its_last_person(table):
    resign(table)
    view = table.send(table.yellow, "resign")
    assert (view.status, view.head.position.places) == ("over", {0: 2, 1: 1, 2: 2, 3: 1})
    assert not any(seat.stand_in for seat in view.seats)


def test_a_person_with_a_computer_for_a_partner_takes_the_team_along(scene, ann, bo):
    table = scene(ann, bo, computers=["easy"] * 2, house_rules=["teams"], teams=[0, 0, 1])
    table.start()
    table.send(ann, "resign")
    assert table.team_places == {(0, 2), (1, 1)}


def test_of_three_teams_two_play_on_until_only_computers_are_left(scene, ann, bo, cy):
    table = scene(
        *(ann, bo, cy),
        variant="popular6",
        computers=["easy"] * 3,
        house_rules=["teams"],
        teams=[0, 1, 2, 2],
    )
    table.send(bo, "team", team=0)
    table.start()
    table.send(ann, "resign")
    table.send(bo, "resign")
    assert table.team_places == {(0, 3), (1, None), (2, None)}
    table.send(cy, "resign")
    assert table.team_places == {(0, 3), (1, 2), (2, 1)}


def test_two_processes_that_remove_the_same_partner_do_it_once(table):
    view = table.view
    removal = play.leave(view.setup, view.head, 0, table.clock.now, "offline")
    editing.edit(table.code, outcomes.commit, view.setup.id, removal)
    with pytest.raises(outcomes.LostRace):
        editing.edit(table.code, outcomes.commit, view.setup.id, removal)
    assert table.view.status == "playing"


def test_a_partner_who_acts_just_in_time_is_not_removed(table):
    view = table.view
    removal = play.leave(view.setup, view.head, 0, table.clock.now, "missed")
    table.act()
    with pytest.raises(outcomes.LostRace):
        editing.edit(table.code, outcomes.commit, view.setup.id, removal)
    assert not Participant.objects.exclude(out="").exists()


def test_only_the_partner_who_stayed_is_credited_with_the_win(table):
    for guest in (table.red, table.green, table.blue):
        table.send(guest, "resign")
    assert [guest.player.careers.get().wins for guest in (table.red, table.yellow)] == [0, 1]
