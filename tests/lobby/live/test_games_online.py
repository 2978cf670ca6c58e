"""Whole games over the public protocol, against a real daphne."""

import hashlib
import hmac

import pytest

from games.bots.hint import hint
from games.rules import Position, replay
from tests.clients import play, seat_on_turn, start, step


def independent_roll(dice, n):
    message = f"{','.join(dice['player_seeds'])}:{n}".encode()
    digest = hmac.digest(dice["server_seed"].encode(), message, "sha256")
    return next(byte for byte in digest if byte < 252) % 6 + 1


@pytest.mark.parametrize("count", [2, 3, 4])
def test_a_classic_game_is_played_to_the_end_with_the_promised_dice(visit, count):
    sockets = start(*(visit(f"Player {n}") for n in range(count)))
    promised = sockets[0].state["commitment"]
    state = play(sockets)

    assert sorted(seat["place"] for seat in state["seats"]) == list(range(1, count + 1))
    record = visit().get(f"games/{state['game']}")
    assert hashlib.sha256(record["dice"]["server_seed"].encode()).hexdigest() == promised
    assert record["dice"]["player_seeds"] == sorted(state["player_seeds"])
    rolls = [turn["roll"] for turn in record["turns"]]
    assert rolls == [independent_roll(record["dice"], n) for n in range(len(rolls))]
    assert str(replay(Position.parse(record["start"]), record["turns"])[-1]) == state["position"]


@pytest.mark.parametrize(("variant", "level"), [("twist5", "hard"), ("twist7", "easy")])
def test_people_and_computers_share_a_game_of_twist(visit, variant, level):
    rules = ["quick", "places", "real_shells"]
    sockets = start(
        visit("Åse"), visit("李"), variant=variant, computers=[level], house_rules=rules
    )
    state = play(sockets)
    assert sorted(seat["place"] for seat in state["seats"]) == [1, 2, 3]


def test_a_newcomer_needs_no_name_for_a_game_on_one_screen(visit):
    host = visit()
    code = host.open_table(players=2, local_names=["Bo"], colours=[2, 0], house_rules=["quick"])
    host.id = host.get("me")["player"]["id"]
    socket = host.watch(code)
    socket.ready()
    state = socket.status("playing")
    assert [(seat["seat"], seat["name"]) for seat in state["seats"]] == [(0, "Bo"), (2, "Guest")]
    assert (state["private"], state["turn_seconds"], len(state["player_seeds"])) == (True, None, 1)
    assert play([socket])["status"] == "over"


def test_the_seed_is_secret_until_the_game_is_over(visit):
    red, _yellow = start(visit("A"), visit("B"))
    path = f"games/{red.state['game']}"
    assert red.visitor.get(path)["dice"]["server_seed"] is None
    red.send("resign")
    red.status("over")
    seed = red.visitor.get(path)["dice"]["server_seed"]
    assert len(seed) == 64
    assert seed not in str(red.frames)


def test_a_roll_sent_twice_is_one_roll(visit):
    red, yellow = start(visit("A"), visit("B"))
    red.send("roll", seq=0)
    assert red.refusal("roll", seq=0) == "stale"
    rolled = yellow.until(lambda state: state["seq"] == 1)
    again = red.visitor.watch(red.state["code"]).state
    assert (again["seq"], again["roll"], again["last"]) == (1, rolled["roll"], rolled["last"])


def test_two_tabs_that_roll_at_once_make_one_roll(visit):
    red, _yellow = start(visit("A"), visit("B"))
    tabs = [red, red.visitor.watch(red.state["code"])]
    for tab in tabs:
        tab.send("roll", seq=0)
        tab.send("ping")
    for tab in tabs:
        while tab.receive()["type"] != "pong":
            pass
    errors = [frame["code"] for tab in tabs for frame in tab.frames if frame["type"] == "error"]
    assert errors == ["stale"]


def test_a_roll_with_no_move_passes_by_itself_and_says_why(visit):
    sockets = start(visit("A"), visit("B"), variant="twist5")
    state = play(sockets, until=lambda state: (state["last"] or {}).get("action") == "pass")
    assert state["roll"] is None
    assert state["last"]["obstacles"][0]["reason"] in ("needs_entry", "last_in_yard")


def test_refusals_come_in_their_order_and_change_nothing(visit):
    red, yellow = start(visit("A"), visit("B"))
    watcher = visit("C").watch(red.state["code"])
    assert watcher.refusal("roll", seq="0") == "bad_request"
    assert watcher.refusal("roll", seq=7) == "not_seated"
    assert yellow.refusal("roll", seq=7) == "stale"
    assert yellow.refusal("move", seq=0, origin=9) == "not_your_turn"
    assert red.refusal("move", seq=0, origin=0) == "illegal_move"
    assert step([red, yellow])["seq"] == 1
    assert red.refusal("roll", seq=1) == "illegal_move"
    assert red.refusal("move", seq=1, origin=9) == "illegal_move"
    yellow.send("resign")
    assert red.status("over")["seq"] == 2
    assert red.refusal("roll", seq=7) == "game_over"
    assert red.refusal("resign") == "game_over"


def test_a_pending_roll_stands_when_another_seat_resigns(visit):
    red, green, _yellow = sockets = start(visit("A"), visit("B"), visit("C"))
    rolled = step(sockets)["roll"]
    green.send("resign")
    state = red.until(lambda state: state["seq"] == 2)
    assert (state["roll"], state["last"]["action"], state["last"]["roll"]) == (
        rolled,
        "resign",
        None,
    )
    assert [(seat["place"], seat["out"]) for seat in state["seats"]][1] == (3, "resign")
    assert play(sockets)["status"] == green.state["status"] == "over"


def test_the_game_ends_when_only_computers_are_left(visit):
    (socket,) = start(visit("A"), computers=["easy", "medium"])
    socket.send("resign")
    assert sorted(seat["place"] for seat in socket.status("over")["seats"]) == [1, 2, 3]
    assert socket.seat["place"] == 3


def test_a_hint_with_reasons_comes_at_a_table_of_six_in_teams(visit):
    options = {"variant": "popular6", "house_rules": ["teams", "three_tries"]}
    (alone,) = start(visit("A"), computers=["easy"] * 5, **options)
    state = play([alone], until=lambda s: len(s["moves"]) > 1 and seat_on_turn(s)["player"])
    alone.send("hint")
    advice = hint(Position.parse(state["position"]), state["roll"])
    assert alone.next("hint") == {"type": "hint", "seq": state["seq"], **advice}


def test_a_hint_is_given_only_against_computers_alone(visit):
    (alone,) = start(visit("A"), computers=["easy"])
    state = play([alone], until=lambda s: s["roll"] and seat_on_turn(s)["player"])
    alone.send("hint")
    assert alone.next("hint")["origin"] in [move["origin"] for move in state["moves"]]
    sockets = start(visit("A"), visit("B"))
    step(sockets)
    assert sockets[0].refusal("hint") == "not_now"


def test_the_turns_so_far_are_what_the_players_were_told(visit):
    sockets = start(visit("A"), visit("B"))
    play(sockets, until=lambda state: state["seq"] >= 150)
    told = {
        frame["seq"]: {**frame["last"], "seq": frame["seq"]}
        for frame in sockets[0].frames
        if frame.get("last") and frame["last"]["action"] != "roll"
    }
    sockets[0].send("turns")
    assert sockets[0].next("turns")["turns"] == list(told.values())


@pytest.mark.parametrize("how", ["stop", "kill"])
def test_a_restart_resumes_the_same_position_and_roll_with_the_time_given_back(
    visit, start_server, how
):
    site = start_server()
    sockets = start(visit("A", at=site), visit("B", at=site), turn_seconds=300)
    before = play(sockets, until=lambda state: state["seq"] > 10 and state["roll"])
    getattr(site, how)()
    site.start()
    sockets = [socket.visitor.watch(before["code"]) for socket in sockets]
    after = sockets[0].state
    for field in ("game", "seq", "position", "roll", "moves", "last"):
        assert after[field] == before[field]
    assert [seat["online"] for seat in after["seats"]] == [True, False]
    assert after["ms_left"] > 299_000
    assert play(sockets)["status"] == "over"
