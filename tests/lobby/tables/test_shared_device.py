"""Two people at one device, with others playing from afar."""

import pytest

from tests.guests import Guest


@pytest.fixture
def table(scene, ann, bo):
    table = scene(ann, bo, players=3, private=True)
    table.send(bo, "add_local", name=" Kid ")
    return table


def test_a_joiner_adds_someone_and_plays_both_seats_without_a_timer(table, bo):
    kid = table.frame["seats"][2]
    assert (kid["name"], kid["player"], kid["local"]) == ("Kid", str(bo.id), True)
    assert table.refusal(bo, "add_local") == "table_full"
    table.start()
    view = table.view
    assert (len(view.numbers[bo.id]), view.turn_seconds, view.solo) == (2, None, False)
    assert len(view.setup.player_seeds) == 2
    assert table.refusal(bo, "add_local") == "not_now"


def test_the_host_brings_someone_and_leaves_a_seat_for_a_friend(scene, ann, bo):
    table = scene(ann, bo, players=3, local_names=["Kid"])
    assert sorted(guest.id for guest in table.start()) == [ann.id, ann.id, bo.id]


@pytest.mark.parametrize("by_host", [True, False])
def test_taking_the_seat_back_turns_nobody_away_and_brings_the_timer_back(table, ann, bo, by_host):
    assert table.refusal(bo, "turn_away", id=table.seat(ann).id) == "not_host"
    view = table.send(ann if by_host else bo, "turn_away", id=table.view.seats[2].id)
    assert ([seat.name for seat in view.seats], view.turn_seconds) == (["Ann", "Bo"], 20)


def test_without_a_name_they_go_by_a_free_colour(scene, ann):
    table = scene(ann, players=4, private=True, paints=["red"])
    for _ in range(2):
        table.send(ann, "add_local")
    added = [(seat.name, seat.label, seat.colour) for seat in table.view.seats[1:]]
    assert added == [("Green", "colour", "green"), ("Yellow", "colour", "yellow")]
    assert table.refusal(ann, "add_local", name="x" * 25) == "bad_name"


def test_nobody_has_two_seats_among_strangers(scene, ann):
    assert scene(ann, players=4).refusal(ann, "add_local") == "not_now"


def test_they_leave_together(table, bo):
    table.leave(bo)
    assert [seat.name for seat in table.view.seats] == ["Ann"]


def test_one_of_the_two_resigns_and_the_other_plays_on(table, ann, bo):
    table.start()
    kid = table.view.seats[2].number
    assert table.send(bo, "resign", seat=kid).head.position.places == {kid: 3}
    assert bo.refusal("post", f"tables/{table.code}/leave") == "not_now"
    assert table.send(bo, "resign").head.position.places[table.seat(ann).number] == 1


def test_a_device_has_one_vote(table, ann, bo):
    table.start()
    table.send(bo, "call", accept=True)
    assert table.send(ann, "call", accept=True).status == "over"


def test_a_computer_stands_in_for_all_at_a_device_that_is_offline(table, clock, ann, bo):
    table.start()
    table.disconnect(bo)
    clock.now += 1000
    view = table.send(ann, "stand_in", seat=table.seat(bo).number)
    assert [seat.stand_in for seat in view.seats] == [False, True, True]
    table.connect(bo)
    assert not any(seat.stand_in for seat in table.view.seats)


def test_partners_at_one_device_resign_one_by_one_or_together(scene, ann, bo):
    table = scene(
        ann, bo, Guest("Cy"), players=4, local_names=["Kid"], house_rules=["teams"], teams=[0, 0]
    )
    table.start()
    own = table.seat(ann).number
    assert table.send(ann, "resign", seat=own).by_number[own].stand_in
    table.send(ann, "resign")
    assert table.team_places == {(0, 2), (1, 1)}
