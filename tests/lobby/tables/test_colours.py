import pytest

from tests.guests import Guest


def colours(table):
    return [seat.colour for seat in table.view.seats]


def test_any_of_six_colours_can_be_picked_in_any_game(scene, ann, bo):
    table = scene(ann, bo, variant="twist5")
    table.send(ann, "colour", colour="purple")
    assert [seat["colour"] for seat in table.frame["seats"]] == ["purple", None]
    table.start()
    record = ann.call("get", f"games/{table.view.setup.key}")
    for seats in (table.frame["seats"], record["seats"]):
        usual = "red" if table.seat(bo).number == 0 else "yellow"
        assert {seat["name"]: seat["colour"] for seat in seats} == {"Ann": "purple", "Bo": usual}
    assert table.refusal(ann, "colour", colour="blue") == "not_now"


def test_a_colour_is_taken_until_it_is_given_up(scene, ann, bo):
    table = scene(ann, bo)
    for _twice in range(2):
        table.send(ann, "colour", colour="blue")
    assert table.refusal(bo, "colour", colour="blue") == "colour_taken"
    assert table.refusal(bo, "colour", colour="pink") == "bad_request"
    assert table.refusal(bo, "colour", colour="") == "bad_request"
    table.send(ann, "colour", colour=None)
    table.send(bo, "colour", colour="blue")
    assert colours(table) == [None, "blue"]


def test_the_host_picks_for_computers_and_nobody_for_another_person(scene, ann, bo):
    table = scene(ann, bo, computers=["easy"])
    computer = table.view.seats[1].id
    assert table.refusal(bo, "colour", colour="red", id=computer) == "not_host"
    assert table.refusal(ann, "colour", colour="red", id=table.seat(bo).id) == "not_seated"
    assert table.refusal(ann, "colour", colour="red", id=0) == "not_found"
    table.send(ann, "colour", colour="red", id=computer)
    assert colours(table) == [None, "red", None]


def test_whoever_finds_their_seats_colour_taken_gets_one_that_is_nobodys(scene, ann):
    table = scene(ann, computers=["easy"] * 2, colours=[2, 0, 1], paints=["red", None, None])
    table.start()
    assert colours(table) == ["red", "yellow", "green"]


@pytest.mark.parametrize("way", ["message", "options"])
def test_a_pick_is_remembered_and_given_again_if_it_is_free(
    scene, ann, bo, way, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks(execute=True):
        if way == "message":
            scene(ann, players=2).send(ann, "colour", colour="orange")
        else:
            ann.open_table(paints=["orange"])
    assert ann.call("get", "me/settings")["colour"] == "orange"
    assert colours(scene(bo, ann)) == [None, "orange"]
    bo.call("patch", "me/settings", colour="orange")
    assert colours(scene(bo, ann)) == ["orange", None]


def test_colours_shared_out_on_one_screen_are_not_the_hosts_own(
    scene, ann, django_capture_on_commit_callbacks
):
    ann.call("patch", "me/settings", colour="blue")
    with django_capture_on_commit_callbacks(execute=True):
        by_seat = scene(ann, players=2, local_names=["Kid"], colours=[0, 2])
        scene(ann, players=2, local_names=["Kid"], colours=[0, 2], paints=["green", None])
        by_seat.send(ann, "colour", colour="purple", id=by_seat.view.seats[1].id)
    assert colours(by_seat) == [None, "purple"]
    assert ann.call("get", "me/settings")["colour"] == "blue"


def test_a_rematch_keeps_picked_colours_and_frees_drawn_ones(scene, ann, bo):
    table = scene(ann, bo)
    table.send(bo, "colour", colour="green")
    table.finish()
    for guest in (ann, bo):
        table.send(guest, "rematch", accept=True)
    assert colours(table) == [None, "green"]


def test_two_who_came_to_hold_one_colour_between_games_do_not_play_in_it(scene, ann, bo, cy):
    table = scene(ann, bo, players=3, private=True)
    table.send(bo, "colour", colour="green")
    table.send(ann, "start")
    table.finish()
    table.leave(bo)
    cy.call("patch", "me/settings", colour="green")
    table.join(cy)
    table.join(bo)
    for guest in (ann, bo, cy):
        table.send(guest, "rematch", accept=True)
    assert colours(table) == [None, "green", None]


def test_whoever_goes_by_a_colour_plays_in_it(scene, ann):
    ann.call("patch", "me/settings", colour="purple")
    table = scene(ann, players=3, own_name="Blue", local_names=["Orange", "Blue"])
    assert colours(table) == ["blue", "orange", "red"]
    table.send(ann, "colour", colour="green", id=table.view.seats[1].id)
    table.start()
    seats = ann.call("get", f"games/{table.view.setup.key}")["seats"]
    assert {s["name"]: s["colour"] for s in seats} == {
        "Blue": "blue",
        "Green": "green",
        "Red": "red",
    }


def test_the_lobby_shows_colours_and_they_stay_when_someone_leaves(scene, ann, bo, cy):
    table = scene(ann, bo, cy)
    table.send(ann, "colour", colour="red")
    table.start()
    before = colours(table)
    ann.call("post", f"tables/{table.code}/leave", resign=True)
    (listing,) = bo.call("get", "me/tables")["tables"]
    assert [seat["colour"] for seat in listing["seats"]] == before[1:] == colours(table)[1:]


def test_only_a_known_colour_is_a_setting(db):
    assert Guest("Di").refusal("patch", "me/settings", colour="pink") == "bad_request"
