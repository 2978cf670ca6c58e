"""A tournament against a real server."""

import pytest

from tests.clients import play

pytestmark = pytest.mark.both_databases
SHORT = {"variant": "twist5", "house_rules": ["quick"], "turn_seconds": None}


def has_progress(frame):
    return any(seat["progress"] for table in frame["tables"] for seat in table["seats"])


def test_from_the_first_round_to_the_last(visit):
    teacher, pupils = visit("Teacher"), [visit(name) for name in ("Ann", "Bo", "Cy", "Di")]
    plan = {"name": "5B", "rounds": 2, "options": {**SHORT, "players": 2}, "chat": "phrases"}
    code = teacher.post("tournaments", **plan)["code"]
    path = f"tournaments/{code}"
    projector = visit().socket(path)
    assert projector.next("tournament")["status"] == "open"
    pages = {}
    for pupil in pupils:
        pupil.post(f"{path}/join")
        pages[pupil] = pupil.socket(path)
        pages[pupil].next("tournament")
    projector.next("tournament", lambda frame: len(frame["standings"]) == 4)

    for number in (1, 2):
        teacher.post(f"{path}/next-round", round=number)
        tables = {}
        for pupil, page in pages.items():
            table = page.next("round_began")["table"]
            tables.setdefault(table, []).append(pupil.watch(table))
        for sockets in tables.values():
            assert sockets[0].state["tournament"]["round"] == number
            assert sockets[0].refusal("chat", text="Hi") == "phrases_only"
            for socket in sockets:
                socket.ready()
            for socket in sockets:
                socket.status("playing")
        played, given_up = tables.values()
        given_up[0].send("resign")
        if number == 1:
            projector.next("tournament", lambda frame: frame["standings"][0]["points"] == 6)
            play(played, until=lambda state: state["seq"] > 20)
            projector.next("tables", has_progress)
            assert teacher.refusal("POST", f"{path}/next-round", round=2) == "not_now"
            play(played)
        else:
            teacher.call("PATCH", path, chat="off")
            played[0].until(lambda state: state["chat"] == "off")
            played[0].send("resign")
        last = projector.next("tournament", lambda f: f["status"] in ("between", "over"))
        assert last["round"] == number

    assert last["status"] == "over"
    assert [line["points"] for line in last["standings"]] == [12, 6, 6, 0]
