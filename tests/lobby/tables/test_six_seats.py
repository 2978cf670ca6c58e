import pytest

from tests.clients import start
from tests.guests import Guest

SIX = {"variant": "popular6", "players": 6, "private": True}


def test_the_sixth_seat_has_a_timer_and_a_colour_like_any_other(scene):
    table = scene(*(Guest(name) for name in "ABCDEF"), **SIX)
    table.start()
    while table.view.head.position.turn != 5:
        table.act()
    table.let_time_run_out()
    last = table.frame["seats"][5]
    assert (last["colour"], last["missed"], len(table.frame["pieces"])) == ("purple", 1, 6)


def test_six_arms_stay_for_two_unless_the_board_was_to_fit(scene, ann, bo):
    table = scene(ann, bo, **SIX)
    table.send(ann, "start")
    table.start()
    assert (table.view.variant, table.view.head.position.seats) == ("popular6", (0, 3))


def test_a_board_that_fits_has_four_arms_for_a_table_of_four(scene, ann):
    assert scene(ann, variant="popular6", players=4, fit_board=True).view.variant == "popular"


@pytest.mark.parametrize(("late", "variant"), [(2, "popular"), (3, "popular6")])
def test_a_board_that_fits_shrinks_for_a_few_and_grows_for_more(scene, ann, bo, late, variant):
    table = scene(ann, bo, fit_board=True, **SIX)
    table.send(ann, "start")
    table.finish()
    assert (table.view.head.position.variant, table.view.capacity) == ("popular", 6)
    latecomers = [Guest(f"Late {n}") for n in range(late)]
    for guest in latecomers:
        table.join(guest)
    for guest in (ann, bo, *latecomers):
        table.send(guest, "rematch", accept=True)
    table.start()
    position = table.view.head.position
    assert (position.variant, len(position.seats)) == (variant, 2 + late)


def test_a_state_says_whose_turn_it_is_and_where_the_pieces_stand(visit):
    red, _yellow = start(visit("A"), visit("B"), variant="german", house_rules=["two_pieces"])
    assert (red.state["turn"], red.state["pieces"]) == (0, [[-1, 0], [], [-1, 0], []])
    red.send("roll", seq=0)
    state = red.until(lambda state: state["seq"] == 1)
    assert [(move["seat"], move["origin"]) for move in state["moves"]] == [(0, 0)]
