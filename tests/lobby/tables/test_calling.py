"""Ending a game by standing: when all agree, or when its playing time is up."""

import pytest

from lobby.live import registry
from lobby.models import Attendance, Table
from lobby.tables import attendance, editing
from tests.clients import start


def test_the_game_is_called_when_every_person_agrees(scene, ann, bo):
    table = scene(ann, bo, computers=["easy"])
    table.start()
    table.act()
    pending = table.view.head.roll
    table.send(ann, "call", accept=True)
    assert table.frame["votes"]["call"] == [str(ann.id)]
    view = table.send(bo, "call", accept=True, proposer=str(ann.id))
    last = view.head.last
    assert (last.action, last.seat, last.roll, last.by) == ("called", None, pending, "player")
    assert (view.status, sorted(view.head.position.places.values())) == ("over", [1, 2, 3])
    assert sum(seat.wins for seat in view.seats) == 1
    assert table.refusal(ann, "call", accept=True) == "game_over"


def test_alone_against_computers_one_word_is_enough(scene, ann):
    table = scene(ann, computers=["easy"])
    assert table.refusal(ann, "call", accept=True) == "not_now"
    table.start()
    assert table.send(ann, "call", accept=True).status == "over"


def test_one_no_ends_the_proposal_and_a_late_yes_does_not_revive_it(scene, ann, bo, cy):
    table = scene(ann, bo, cy)
    table.start()
    table.send(ann, "call", accept=True)
    assert table.send(bo, "call", accept=False).votes == {"no_call": [bo.id]}
    assert table.refusal(cy, "call", accept=True, proposer=str(ann.id)) == "stale"
    assert table.send(cy, "call", accept=True).votes == {"call": [cy.id]}
    assert table.send(cy, "call", accept=False).votes == {}


def test_nobody_keeps_asking_but_they_may_still_agree(scene, ann, bo):
    table = scene(ann, bo)
    table.start()
    for _ in range(3):
        table.send(ann, "call", accept=True)
        table.send(bo, "call", accept=False)
    assert table.refusal(ann, "call", accept=True) == "too_fast"
    table.send(bo, "call", accept=True)
    assert table.send(ann, "call", accept=True).status == "over"


def test_a_partner_who_has_resigned_has_no_say(scene, ann, bo, cy, di):
    table = scene(ann, bo, cy, di, house_rules=["teams"])
    table.start()
    table.send(ann, "resign")
    assert table.refusal(ann, "call", accept=True) == "not_now"
    for guest in (bo, cy, di):
        table.send(guest, "call", accept=True)
    assert table.view.head.last.action == "called"


def test_someone_for_whom_a_computer_stands_in_is_not_waited_for(scene, clock, ann, bo, cy):
    table = scene(ann, bo, cy, private=True, turn_seconds=None)
    table.start()
    table.disconnect(cy)
    clock.now += 1000
    table.send(ann, "stand_in", seat=table.seat(cy).number)
    assert table.send(ann, "call", accept=True).status == "playing"
    assert table.send(bo, "call", accept=True).status == "over"


@pytest.fixture
def limited(scene, ann, bo):
    table = scene(ann, bo, private=True, turn_seconds=None, minutes=1)
    assert (table.frame["minutes"], table.frame["call_ms"]) == (1, None)
    table.start()
    return table


def serve(table, seconds):
    """Let time pass with the server running."""
    for _ in range(seconds // 2):
        table.clock.now += 2
        registry.count_playing_time([table.code])


def test_the_game_is_called_when_its_time_is_up(limited):
    revision = limited.view.revision
    serve(limited, 58)
    assert (limited.frame["call_ms"], limited.view.revision) == (2000, revision)
    serve(limited, 2)
    assert Table.objects.get().status == "over"
    frame = limited.frame
    assert (frame["last"]["action"], frame["last"]["by"]) == ("called", "timer")
    assert (frame["call_ms"], frame["seq"]) == (None, 1)


@pytest.mark.parametrize("seconds", [2, 100])
def test_the_time_stands_still_while_nobody_is_there(limited, ann, bo, seconds):
    serve(limited, 10)
    limited.disconnect(ann, bo)
    serve(limited, seconds)
    assert limited.frame["call_ms"] == 50_000
    limited.connect(bo)
    serve(limited, 10)
    assert limited.frame["call_ms"] == 40_000


def test_a_server_that_was_killed_goes_on_from_where_it_was(limited, clock, ann):
    serve(limited, 20)
    Attendance.objects.update(process="killed")
    clock.now += 3600
    editing.edit(limited.code, attendance.forget_the_dead)
    clock.now += 60
    limited.connect(ann)
    assert (limited.frame["status"], limited.frame["call_ms"]) == ("playing", 40_000)


def test_time_in_which_the_server_stood_still_does_not_count(limited, clock):
    serve(limited, 20)
    clock.now += 3600
    serve(limited, 4)
    assert limited.frame["call_ms"] == 38_000


def test_each_game_has_the_whole_time_and_the_host_can_change_it(limited, ann, bo):
    serve(limited, 60)
    limited.send(ann, "options", variant="classic", players=2, minutes=15)
    assert (limited.frame["minutes"], limited.frame["next"]["minutes"]) == (1, 15)
    for guest in (ann, bo):
        limited.send(guest, "rematch", accept=True)
    limited.start()
    assert limited.frame["call_ms"] == 900_000


def test_a_call_reaches_everyone_and_the_record(visit):
    red, yellow = start(visit("A"), visit("B"), variant="german")
    for socket in (red, yellow):
        socket.send("call", accept=True)
    state = red.status("over")
    assert (state["turn"], [seat["place"] for seat in state["seats"]]) == (None, [2, 1])
    (turn,) = red.visitor.get(f"games/{state['game']}")["turns"]
    assert (turn["action"], turn["seat"], turn["roll"]) == ("called", None, None)
