"""From the first round to the standings: seating, arrival, time and points."""

import msgspec
import pytest

from games import verify
from lobby.models import Table
from lobby.tables import departures, editing
from lobby.tournaments import rounds
from tests.guests import Guest


def test_a_round_seats_everyone_at_private_tables_and_is_made_once(cup):
    cup = cup(9)
    stale = cup.row
    tables = cup.begin()
    assert [len(table.people) for table in tables] == [3, 3, 3]
    assert {guest for table in tables for guest in table.people} == set(cup.players)
    state = tables[0].frame
    assert (state["private"], state["host"], state["arrival_ms"]) == (True, None, 60_000)

    cup.begin()
    rounds.begin(stale, 1)  # As a process would that read the tournament before the first click.
    assert cup.matches.count() == Table.objects.count() == 3
    assert cup.refusal("next-round", round=2) == "not_now"


def test_the_first_round_needs_four(cup):
    cup = cup(3)
    assert cup.refusal("next-round", round=1) == "not_now"
    assert cup.refusal("next-round", round=0) == "bad_request"
    cup.enter(cup.organiser)
    assert cup.refusal("next-round", round=2) == "not_now"
    assert len(cup.begin()) == 1


def test_results_count_once_and_the_last_round_ends_it(cup):
    cup = cup()
    ann, bo, cy, di = cup.players
    cup.begin()[0].end_as(bo, ann, di, cy)
    stale = cup.row
    cup.wait(1)
    rounds.count_results(stale)
    assert list(cup.points.items()) == [("Bo", 6), ("Ann", 4), ("Di", 2), ("Cy", 0)]
    assert cup.overview["status"] == "between"

    cup.begin(2)[0].end_as(di, ann, bo, cy)
    overview = cup.overview
    assert overview["status"] == "over"
    # Three have eight points, and Ann has no win.
    assert [(line["rank"], line["name"], line["scores"]) for line in overview["standings"]] == [
        (1, "Bo", [6, 2]),
        (1, "Di", [2, 6]),
        (3, "Ann", [4, 4]),
        (4, "Cy", [0, 0]),
    ]
    assert cup.refusal("next-round", round=3) == "not_now"
    assert Guest("Late").refusal("post", f"{cup.path}/join") == "not_now"


def test_of_two_who_are_level_the_one_with_stronger_opponents_leads(cup):
    cup = cup(players=2)
    first, second = cup.begin()
    (ace, beaten_by_ace), (good, beaten_by_good) = first.people, second.people
    first.end_as(), second.end_as()
    top, bottom = cup.begin(2)
    assert set(top.people) == {ace, good}
    top.end_as(ace, good), bottom.end_as(beaten_by_good, beaten_by_ace)
    level = cup.overview["standings"][1:3]
    assert [(line["player"], line["points"], line["opponents"]) for line in level] == [
        (str(good.id), 6, 9),
        (str(beaten_by_good.id), 6, 3),
    ]


def test_results_and_replays_outlive_the_tables(cup):
    cup = cup(rounds=1)
    cup.begin()[0].end_as()
    Table.objects.all().delete()
    assert sorted(cup.points.values()) == [0, 2, 4, 6]
    ((table,),) = [each["tables"] for each in cup.order("rounds", "get")["rounds"]]
    assert [seat["place"] for seat in table["seats"]] == [1, 2, 3, 4]
    assert cup.organiser.call("get", f"games/{table['game']}")["status"] == "over"


def test_after_a_minute_computers_stand_in_and_who_never_came_gets_nothing(cup):
    cup = cup()
    ann, bo, cy, _di = cup.players
    (table,) = cup.begin()
    table.arrive(ann, bo)
    cup.wait(59)
    assert table.view.status == "waiting"
    cup.wait(1, steady=False)
    assert table.view.status == "waiting"
    cup.wait(0)
    assert {seat["name"] for seat in table.frame["seats"] if seat["stand_in"]} == {"Cy", "Di"}

    table.arrive(cy)
    assert not table.seat(cy).stand_in
    for guest in (ann, bo, cy):
        table.send(guest, "resign")
    assert cup.points == {"Cy": 4, "Bo": 2, "Ann": 0, "Di": 0}
    assert not any(line["wins"] for line in cup.overview["standings"])


def test_a_game_in_which_nobody_gave_a_seed_can_be_verified(cup):
    cup = cup()
    (table,) = cup.begin()
    table.connect(cup.players[0])
    cup.wait(60)
    for _ in range(8):
        table.act()
    cup.order("end-round", round=1)
    record = cup.organiser.call("get", f"games/{table.frame['game']}")
    assert record["dice"]["player_seeds"] == []
    verify.verify(msgspec.convert(record, verify.Record))


def test_a_table_that_nobody_came_to_waits_only_for_the_other_games(cup):
    cup = cup(players=2)
    played, empty = cup.begin()
    played.arrive()
    cup.wait(120)
    assert empty.view.status == "waiting"
    played.end_as()
    cup.wait(1), cup.wait(1)
    assert cup.row.status == "between"
    assert sorted(cup.points.values()) == [0, 0, 0, 6]


def test_an_odd_player_at_tables_of_two_plays_a_computer_without_favours(cup):
    cup = cup(5, players=2, turn_seconds=20)
    (table,) = [table for table in cup.begin() if len(table.people) == 1]
    table.arrive()
    state = table.frame
    assert {seat["level"] for seat in state["seats"]} == {None, "medium"}
    assert (state["status"], state["solo"], state["turn_seconds"]) == ("playing", False, 20)
    assert table.refusal(table.people[0], "call", accept=True) == "not_now"


def test_time_runs_out_also_at_a_table_that_everyone_has_left(cup):
    cup = cup(minutes=1)
    (table,) = cup.begin()
    table.arrive()
    table.disconnect(*table.people)
    cup.wait(600)  # The server was down.
    for _ in range(14):
        cup.wait(4)
    assert (cup.row.status, cup.overview["ms_left"]) == ("playing", 4000)
    cup.wait(4)
    assert cup.row.status == "between"
    assert sorted(cup.points.values()) == [0, 2, 4, 6]


def test_a_game_that_begins_late_does_not_keep_the_round_waiting(cup):
    cup = cup(players=2, minutes=2)
    early, late = cup.begin()
    early.arrive()
    for _ in range(20):
        cup.wait(5)
        assert early.view.status == "playing"  # Looking counts its time, as a room does.
    late.arrive()
    assert (early.frame["call_ms"], late.frame["call_ms"]) == (20_000, 80_000)


def test_ending_a_round_calls_its_games_and_a_late_repeat_spares_the_next(cup):
    cup = cup(players=2)
    playing, waiting = cup.begin()
    playing.arrive(), waiting.arrive(waiting.people[0])
    cup.order("end-round", round=1)
    assert playing.frame["last"]["action"] == "called"
    assert sorted(cup.points.values()) == [0, 0, 0, 6]
    cup.begin(2)
    cup.order("end-round", round=1)
    assert cup.overview["status"] == "playing"


def test_the_director_finishes_a_call_that_a_crash_cut_short(cup, monkeypatch):
    cup = cup()
    cup.begin()[0].arrive()
    with monkeypatch.context() as crashed:
        crashed.setattr(rounds, "carry_out_call", lambda tournament: None)
        cup.order("end")
    assert cup.row.status == "playing"
    cup.wait(1)
    assert (cup.row.status, cup.row.rounds) == ("over", 1)


def test_a_table_that_the_staff_close_gives_no_points(cup):
    cup = cup()
    (table,) = cup.begin()
    table.arrive()
    editing.edit(table.code, departures.close)
    assert (cup.overview["status"], set(cup.points.values())) == ("between", {0})


def test_a_latecomer_plays_from_the_next_round(cup):
    cup = cup()
    (table,) = cup.begin()
    late = cup.enter(Guest("Late"))
    assert late.refusal("post", f"tables/{table.code}/join") == "table_full"
    table.end_as()
    assert any(late in table.people for table in cup.begin(2))
    assert cup.overview["standings"][-1]["scores"] == [None, None]


def test_a_table_cannot_be_turned_into_another(cup):
    cup = cup()
    ann = cup.players[0]
    (table,) = cup.begin()
    table.arrive(ann)
    assert table.refusal(ann, "start") == "not_now"
    assert ann.refusal("post", f"tables/{table.code}/leave") == "not_now"
    table.end_as()
    assert table.refusal(ann, "rematch", accept=True) == "not_now"


def test_a_block_holds_and_hides_no_table(cup):
    cup = cup(players=2, rounds=3)
    ann, bo, *_ = cup.players
    ann.call("put", f"players/{bo.id}/block")
    for number in (1, 2, 3):
        for table in cup.begin(number):
            assert not {ann, bo} <= set(table.people)
            assert bo.call("post", "find-table", text=table.code)["code"] == table.code
            table.end_as()
    assert bo.call("get", cup.path) == ann.call("get", cup.path) == cup.overview


@pytest.mark.parametrize("broken", [0, 1])
def test_a_fault_in_one_tournament_holds_up_no_other(cup, monkeypatch, caplog, broken):
    cups, count_results = [cup(), cup()], rounds.count_results
    for each in cups:
        each.begin()[0].end_as()

    def count_or_fail(tournament):
        assert tournament.code != cups[broken].code
        count_results(tournament)

    monkeypatch.setattr(rounds, "count_results", count_or_fail)
    cups[0].wait(1)
    assert (cups[broken].row.status, cups[1 - broken].row.status) == ("playing", "between")
    assert "A tournament could not go on" in caplog.text
