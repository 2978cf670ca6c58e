"""The turn timer and absent players, on a clock that the test moves."""

import json

import pytest

from lobby.live import state_frame
from tests.clients import start


def pass_the_turn(table):
    turn = table.view.head.position.turn
    while table.view.head.position.turn == turn:
        table.act()


def miss_the_turn(table):
    turn = table.view.head.position.turn
    while table.view.head.position.turn == turn:
        last = table.let_time_run_out()
    return last


def frame(table):
    view = table.view
    return json.loads(state_frame.States(view).frame(view.head, table.clock.now))


@pytest.fixture
def timed(scene, clock, ann, bo):
    table = scene(ann, bo, turn_seconds=20)
    table.red, table.yellow = table.start()
    clock.now += 1
    table.disconnect(ann, bo)
    clock.now += 1000  # Well past the moment at which the game's row was made.
    table.connect(ann)
    table.connect(bo)
    return table


def test_each_roll_and_each_move_has_the_full_time(timed, clock):
    clock.now += 5
    assert frame(timed)["ms_left"] == 15_000
    timed.act()
    assert frame(timed)["ms_left"] == 20_000


def test_the_server_plays_the_whole_turn_after_one_wait_and_says_so(timed, clock):
    started = clock.now
    assert timed.let_time_run_out().by == "timer"
    assert clock.now == started + 20
    assert timed.let_time_run_out().action == "move"
    assert clock.now < started + 22
    assert frame(timed)["seats"][0]["missed"] == 1


def test_the_third_missed_turn_in_a_row_removes_a_connected_player(timed):
    for missed in (1, 2):
        miss_the_turn(timed)
        assert frame(timed)["seats"][0]["missed"] == missed
        pass_the_turn(timed)
    last = miss_the_turn(timed)
    assert (last.action, last.reason, timed.view.status) == ("removed", "missed", "over")
    assert timed.view.head.position.places == {0: 2, 2: 1}


def test_acting_clears_the_missed_turns(timed):
    miss_the_turn(timed)
    pass_the_turn(timed)
    timed.act()
    assert frame(timed)["seats"][0]["missed"] == 0


def test_the_timer_plays_for_an_offline_player_until_their_time_is_up(timed, clock):
    timed.disconnect(timed.red)
    left = clock.now
    assert frame(timed)["seats"][0]["wait_ms"] == 120_000
    turns = 0
    while (last := miss_the_turn(timed)).action != "removed":
        turns += 1
        assert frame(timed)["seats"][0]["missed"] == 0
        pass_the_turn(timed)
    assert turns >= 4
    assert (last.reason, clock.now) == ("offline", left + 120)


def test_with_nobody_online_everything_waits_and_then_starts_in_full(timed, clock):
    timed.disconnect(timed.red, timed.yellow)
    assert timed.deadline is None
    assert (frame(timed)["paused"], frame(timed)["ms_left"]) == (True, None)
    clock.now += 3600
    timed.connect(timed.yellow)
    assert (frame(timed)["ms_left"], frame(timed)["seats"][0]["wait_ms"]) == (20_000, 120_000)


def test_a_reload_restarts_no_countdown(timed, clock):
    timed.disconnect(timed.yellow)
    clock.now += 10
    timed.disconnect(timed.red)
    clock.now += 2
    timed.connect(timed.red)
    assert (frame(timed)["ms_left"], frame(timed)["seats"][1]["wait_ms"]) == (8_000, 108_000)


@pytest.mark.parametrize("private", [False, True])
def test_the_sixth_expired_turn_removes_at_a_public_table_after_a_warning(scene, ann, bo, private):
    table = scene(ann, bo, turn_seconds=20, private=private)
    table.start()
    for _ in range(5):
        assert not frame(table)["seats"][0]["last_chance"]
        miss_the_turn(table)
        for _ in range(3):  # The other's turn, one of their own, and the other's again.
            pass_the_turn(table)
    assert frame(table)["seats"][0]["last_chance"] != private
    assert miss_the_turn(table).reason == ("" if private else "stalling")


def test_what_a_page_does_by_itself_clears_no_missed_turn(visit):
    red, yellow = start(visit("A"), visit("B"), turn_seconds=2)
    state = red.until(lambda state: state["seats"][0]["missed"] == 1)
    while state["status"] == "playing":
        on_red = state["position"].split()[2] == "r"
        if state["roll"] is None:
            (red if on_red else yellow).send("roll", seq=state["seq"], auto=on_red)
        elif not on_red:
            yellow.send("move", seq=state["seq"], origin=state["moves"][0]["origin"])
        while (after := red.receive()).get("seq", -1) <= state["seq"]:
            pass
        state = after
    assert (state["last"]["seat"], state["last"]["reason"]) == (0, "missed")


def test_an_agreement_that_comes_after_a_refusal_is_no_new_proposal(scene, ann, bo, cy):
    table = scene(ann, bo, cy)
    table.start()
    table.send(ann, "timer_off", accept=True)
    table.send(bo, "timer_off", accept=False, proposer=str(ann.id))
    assert table.refusal(cy, "timer_off", accept=True, proposer=str(ann.id)) == "stale"
    table.send(bo, "timer_off", accept=True)
    assert table.refusal(cy, "timer_off", accept=False, proposer=str(ann.id)) == "stale"


def test_the_timer_goes_off_when_all_agree(scene, ann, bo, cy):
    table = scene(ann, bo, cy)
    table.start()
    table.send(ann, "timer_off", accept=True)
    assert table.send(bo, "timer_off", accept=True).votes["timer_off"] == [ann.id, bo.id]
    assert table.send(cy, "timer_off", accept=True).turn_seconds is None
    assert table.deadline is None


def test_one_no_ends_the_proposal_and_it_cannot_be_repeated(timed):
    timed.send(timed.red, "timer_off", accept=True)
    assert "timer_off" not in timed.send(timed.yellow, "timer_off", accept=False).votes
    assert timed.refusal(timed.red, "timer_off", accept=True) == "already_proposed"
    timed.send(timed.yellow, "timer_off", accept=True)
    assert timed.send(timed.red, "timer_off", accept=True).turn_seconds is None


def test_a_proposal_needs_no_answer_from_someone_who_has_resigned(scene, ann, bo, cy):
    table = scene(ann, bo, cy)
    table.start()
    for guest in (ann, bo):
        table.send(guest, "timer_off", accept=True)
    assert table.send(cy, "resign").turn_seconds is None


def test_without_a_timer_the_others_may_remove_someone_who_sits_on_their_turn(
    scene, clock, ann, bo
):
    table = scene(ann, bo, turn_seconds=None)
    red, yellow = table.start()
    clock.now += 100
    assert table.refusal(yellow, "remove", seat=0) == "not_now"
    clock.now += 1000
    assert table.deadline is None
    assert table.refusal(red, "remove", seat=2) == "not_now"
    view = table.send(yellow, "remove", seat=0)
    assert (view.status, view.head.last.reason) == ("over", "voted")


def test_a_computer_stands_in_until_the_owner_is_back(scene, clock, ann, bo):
    table = scene(ann, bo, turn_seconds=None)
    red, yellow = table.start()
    table.disconnect(red)
    clock.now += 1000
    table.send(yellow, "stand_in", seat=0)
    assert table.let_time_run_out().by == "computer"
    table.connect(red)
    assert not table.seat(red).stand_in
    assert table.deadline is None
    assert table.refusal(yellow, "stand_in", seat=0) == "not_now"


def test_with_a_timer_nobody_is_removed_by_vote(timed, clock):
    timed.disconnect(timed.red)
    clock.now += 1000
    assert timed.refusal(timed.yellow, "remove", seat=0) == "not_now"


def test_a_guest_in_another_browser_is_let_back_into_their_seat(scene, clock, ann, bo, cy):
    table = scene(ann, bo, private=True, turn_seconds=None)
    red, yellow = table.start()
    table.connect(cy)
    assert table.refusal(cy, "ask_seat", seat=0) == "not_now"
    table.disconnect(red)
    table.send(cy, "ask_seat", seat=0)
    assert table.refusal(cy, "give_seat", player=str(cy.id), accept=True) == "not_seated"
    clock.now += 119
    assert frame(table)["seat_requests"][0]["wait_ms"] == 1000
    assert table.refusal(yellow, "give_seat", player=str(cy.id), accept=True) == "not_now"
    clock.now += 1
    view = table.send(yellow, "give_seat", player=str(cy.id), accept=True)
    assert (view.by_number[0].player, view.by_number[0].offline_since) == (cy.id, None)
    assert cy.call("get", f"games/{view.setup.key}")["seats"][0]["name"] == "Cy"


def test_a_seat_can_be_asked_for_before_the_game_too(scene, clock, ann, bo, cy):
    table = scene(ann, bo, private=True)
    for guest in (bo, ann):
        table.send(guest, "ready", commitment=table.view.commitment, seed="abc")
        table.disconnect(bo)
    table.connect(cy)
    assert table.refusal(cy, "ask_seat") == "not_now"
    table.send(cy, "ask_seat", id=table.seat(bo).id)
    clock.now += 120
    view = table.send(ann, "give_seat", player=str(cy.id), accept=True)
    assert [(seat.player, seat.ready) for seat in view.seats] == [(ann.id, True), (cy.id, False)]


def test_the_owner_takes_a_seat_back_and_is_host_again(scene, clock, ann, bo, cy):
    table = scene(ann, bo, private=True, turn_seconds=None)
    table.start()
    table.disconnect(ann)
    table.connect(cy)
    table.send(cy, "ask_seat", id=table.seat(ann).id)
    clock.now += 120
    assert table.send(bo, "give_seat", player=str(cy.id), accept=True).host == cy.id
    table.connect(ann)
    assert table.refusal(bo, "take_back") == "not_now"
    view = table.send(ann, "take_back")
    assert (view.host, set(view.numbers)) == (ann.id, {ann.id, bo.id})
    assert table.refusal(cy, "take_back") == "not_now"
    names = {seat["name"] for seat in ann.call("get", f"games/{view.setup.key}")["seats"]}
    assert names == {"Ann", "Bo"}


def test_taking_a_seat_back_leaves_a_finished_game_as_it_was(scene, clock, ann, bo, cy):
    table = scene(ann, bo, private=True, turn_seconds=None)
    table.start()
    table.disconnect(ann)
    table.connect(cy)
    table.send(cy, "ask_seat", id=table.seat(ann).id)
    clock.now += 120
    table.send(bo, "give_seat", player=str(cy.id), accept=True)
    game = table.send(bo, "resign").setup.key
    table.connect(ann)
    assert set(table.send(ann, "take_back").numbers) == {ann.id, bo.id}
    assert {seat["name"] for seat in ann.call("get", f"games/{game}")["seats"]} == {"Cy", "Bo"}


def test_the_timer_leaves_time_to_answer_a_request_for_a_seat(scene, ann, bo, cy):
    table = scene(ann, bo, private=True, turn_seconds=20)
    red, _yellow = table.start()
    table.disconnect(red)
    table.connect(cy)
    table.send(cy, "ask_seat", seat=0)
    shown = frame(table)
    assert (shown["seat_requests"][0]["wait_ms"], shown["seats"][0]["wait_ms"]) == (
        120_000,
        180_000,
    )


def test_someone_who_was_turned_away_cannot_ask_for_a_seat(scene, ann, bo, cy):
    table = scene(ann, cy, private=True)
    table.send(ann, "turn_away", id=table.seat(cy).id)
    table.join(bo)
    table.disconnect(bo)
    assert table.refusal(cy, "ask_seat", id=table.seat(bo).id) == "turned_away"


def test_a_request_for_a_seat_lapses_when_its_owner_returns(scene, ann, bo, cy):
    table = scene(ann, bo, private=True)
    red, _yellow = table.start()
    table.disconnect(red)
    table.connect(cy)
    assert table.send(cy, "ask_seat", seat=0).seat_requests
    table.connect(red)
    assert not table.view.seat_requests


def test_no_seat_can_be_asked_for_at_a_public_table(timed, cy):
    timed.disconnect(timed.red)
    timed.connect(cy)
    assert timed.refusal(cy, "ask_seat", seat=0) == "not_now"


def test_the_server_keeps_time_with_no_word_from_any_client(visit):
    _red, yellow = start(visit("A"), visit("B"), turn_seconds=2)
    assert yellow.until(lambda state: state["seq"] > 0)["last"]["by"] == "timer"
