"""How long a computer waits before it acts."""

import msgspec
import pytest

from games.play import Last
from lobby.tables import deadlines


@pytest.fixture(autouse=True)
def _usual_pace(settings):
    settings.LUDO_PACE = 1


def pause_after(table, action, **fields):
    """The wait of the table's computer, were it on turn after this action."""
    while not table.view.by_number[table.view.head.position.turn].level:
        table.act()
    view = table.view
    last = Last(**{"action": action, "seat": 0, "roll": 3, "origin": 4, "by": "player", **fields})
    head = msgspec.structs.replace(view.head, last=last)
    return deadlines.for_turn(view, head).at - deadlines.turn_started(view, head)


def against_a_computer(scene, *guests):
    table = scene(*guests, computers=["easy"], private=True, turn_seconds=None)
    table.start()
    return table


@pytest.mark.parametrize(
    ("speed", "seconds"), [("slow", 1.28), ("normal", 0.8), ("fast", 0.4), ("instant", 0.16)]
)
def test_alone_with_computers_they_follow_the_speed_setting(scene, ann, speed, seconds):
    ann.call("patch", "me/settings", speed=speed)
    table = against_a_computer(scene, ann)
    assert pause_after(table, "roll") == pytest.approx(seconds, abs=0.001)


def test_one_players_setting_does_not_hurry_another(scene, ann, bo):
    ann.call("patch", "me/settings", speed="instant")
    table = against_a_computer(scene, ann, bo)
    assert pause_after(table, "roll") == pytest.approx(0.8, abs=0.001)


def test_a_running_game_hears_of_a_new_speed(scene, ann, django_capture_on_commit_callbacks):
    table = against_a_computer(scene, ann)
    before = table.view.revision
    with django_capture_on_commit_callbacks(execute=True):
        ann.call("patch", "me/settings", speed="fast")
    assert (table.view.revision, table.view.speed) == (before + 1, "fast")


def test_a_pass_can_be_read_at_any_speed(scene, ann):
    ann.call("patch", "me/settings", speed="instant")
    assert pause_after(against_a_computer(scene, ann), "pass") == pytest.approx(0.8, abs=0.001)


def test_a_capture_and_an_arrival_stay_longer_than_a_plain_move(scene, ann):
    table = against_a_computer(scene, ann)
    goal = table.view.head.position.rules.board.goal
    capture = pause_after(table, "move", target=7, captures=2)
    arrival = pause_after(table, "move", origin=goal - 3, target=goal)
    assert capture > arrival > pause_after(table, "move", target=7)
