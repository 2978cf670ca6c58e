import pytest

from games.models import Game
from tests.clients import start
from tests.guests import Guest


def test_a_rematch_keeps_the_table_and_the_score_and_has_new_dice(scene, ann, bo):
    table = scene(ann, bo, turn_seconds=30, house_rules=["quick"])
    winner, loser = table.finish()
    before = table.view
    assert table.send(winner, "rematch", accept=True).status == "over"
    view = table.send(loser, "rematch", accept=True)
    assert (view.status, view.setup, view.turn_seconds) == ("waiting", None, 30)
    assert view.commitment != before.commitment
    table.start()
    assert table.view.setup.key != before.setup.key
    assert (table.seat(winner).wins, table.seat(loser).wins) == (1, 0)


def test_an_offer_is_withdrawn_when_its_player_leaves(scene, ann, bo):
    table = scene(ann, bo)
    table.finish()
    table.send(ann, "rematch", accept=True)
    table.disconnect(ann)
    view = table.send(bo, "rematch", accept=True)
    assert (view.status, view.votes) == ("over", {"rematch": [bo.id]})


def test_two_go_on_when_the_third_declines_or_leaves(scene, ann, bo, cy):
    for go in (lambda t: t.send(cy, "rematch", accept=False), lambda t: t.leave(cy)):
        table = scene(ann, bo, cy)
        table.finish()
        for guest in (ann, bo):
            assert table.send(guest, "rematch", accept=True).status == "over"
        go(table)
        view = table.view
        assert (view.status, view.players, set(view.numbers)) == ("waiting", 2, {ann.id, bo.id})


def test_someone_who_does_not_answer_holds_nobody_up(scene, ann, bo, cy):
    table = scene(ann, bo, cy)
    table.finish()
    table.send(ann, "rematch", accept=True)
    assert table.refusal(ann, "start") == "not_now"
    table.send(bo, "rematch", accept=True)
    assert table.refusal(cy, "start") == "not_now"
    assert table.send(bo, "start").players == 2


def test_against_computers_one_yes_is_enough(scene, ann):
    table = scene(ann, computers=["easy"])
    table.start()
    table.send(ann, "resign")
    assert table.send(ann, "rematch", accept=True).status == "waiting"


def test_the_host_changes_the_game_between_games_and_the_link_stays_good(scene, ann, bo, cy):
    table = scene(ann, bo, private=True)
    table.finish()
    change = {"variant": "twist7", "players": 3, "house_rules": ["real_shells"]}
    assert table.refusal(bo, "options", **change) == "not_host"
    assert table.send(ann, "options", **change).variant == "classic"
    for guest in (ann, bo):
        table.send(guest, "rematch", accept=True)
    table.join(cy)
    table.start()
    position = table.view.head.position
    assert (position.variant, len(position.seats)) == ("twist7", 3)


def test_a_freed_seat_can_be_taken_after_the_game(scene, ann, bo, cy):
    table = scene(ann, bo, private=True)
    table.finish()
    assert cy.refusal("post", f"tables/{table.code}/join") == "table_full"
    table.leave(bo)
    table.join(cy)
    for guest in (ann, cy):
        table.send(guest, "rematch", accept=True)
    assert set(table.start()) == {ann, cy}
    assert Game.objects.count() == 2


def test_whoever_sits_out_a_round_gets_their_seat_and_wins_back(scene, ann, bo, cy):
    table = scene(ann, bo, cy, private=True)
    winner, *others = table.finish()
    table.send(winner, "rematch", accept=False)
    for guest in others:
        table.send(guest, "rematch", accept=True)
    table.finish()
    table.join(winner)
    for guest in (winner, *others):
        table.send(guest, "rematch", accept=True)
    assert len(table.start()) == 3
    assert table.seat(winner).wins == 1


def test_a_friend_who_missed_an_early_start_finds_a_seat_after_the_game(scene, ann, bo, cy):
    table = scene(ann, bo, players=3, private=True)
    table.send(ann, "start")
    table.finish()
    table.join(cy)
    assert Guest("Di").refusal("post", f"tables/{table.code}/join") == "table_full"


def test_a_change_of_game_after_an_early_start_waits_for_nobody_new(scene, ann, bo):
    table = scene(ann, bo, players=4, private=True)
    table.send(ann, "start")
    table.finish()
    table.send(ann, "options", variant="twist5", players=table.view.capacity)
    for guest in (ann, bo):
        table.send(guest, "rematch", accept=True)
    assert len(table.start()) == 2


@pytest.mark.parametrize("how", ["declines", "goes"])
def test_the_host_invites_someone_else_to_the_seat_of_a_friend_who(scene, ann, bo, cy, how):
    table = scene(ann, bo, private=True)
    table.finish()
    assert table.refusal(ann, "reopen") == "not_now"
    assert table.refusal(bo, "reopen") == "not_host"
    table.send(bo, "rematch", accept=False) if how == "declines" else table.disconnect(bo)
    assert table.send(ann, "reopen").status == "waiting"
    table.join(cy)
    assert set(table.start()) == {ann, cy}


def test_a_host_who_reloads_does_not_lose_the_table(scene, clock, ann, bo):
    table = scene(ann, bo, private=True)
    table.finish()
    table.disconnect(ann)
    clock.now += 119
    assert table.refusal(bo, "reopen") == "not_now"
    clock.now += 1
    assert table.send(bo, "reopen").host == bo.id


def test_a_host_who_has_said_no_is_not_waited_for(scene, ann, bo):
    table = scene(ann, bo, private=True)
    table.finish()
    table.send(ann, "rematch", accept=False)
    table.disconnect(ann)
    assert table.send(bo, "reopen").host == bo.id


def test_a_vote_takes_the_timer_off_for_one_game(scene, ann, bo):
    table = scene(ann, bo, private=True, turn_seconds=30)
    table.start()
    for guest in (ann, bo):
        table.send(guest, "timer_off", accept=True)
    view = table.send(bo, "resign")
    assert (view.turn_seconds, view.usual_turn_seconds) == (None, 30)
    for guest in (ann, bo):
        table.send(guest, "rematch", accept=True)
    assert table.view.turn_seconds == 30


def test_when_all_click_at_once_exactly_one_game_starts(visit):
    sockets = start(visit("A"), visit("B"), visit("C"))
    for socket in sockets[1:]:
        socket.send("resign")
    (first,) = {socket.status("over")["game"] for socket in sockets}
    for socket in sockets * 2:
        socket.send("rematch", accept=True)
    for socket in sockets:
        socket.status("waiting")
        socket.sync()
    for socket in sockets:
        socket.ready()
    (second,) = {socket.status("playing")["game"] for socket in sockets}
    assert {frame.get("game") for frame in sockets[0].frames} == {None, first, second}


@pytest.mark.parametrize("fresh", [True, False])
def test_ready_after_the_game_is_too_late(scene, ann, bo, fresh):
    table = scene(ann, bo)
    table.finish()
    commitment = table.view.commitment if fresh else "old"
    assert table.refusal(ann, "ready", commitment=commitment, seed="a") == "game_over"
