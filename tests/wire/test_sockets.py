"""What every socket refuses."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.clients import start


def is_ended_with(socket, code):
    frame = socket.receive()
    with pytest.raises(ConnectionClosed):
        socket.receive()
    return (frame["code"], frame["fatal"]) == (code, True)


@pytest.mark.parametrize("origin", ["https://example.org", "http://127.0.0.1:1", "null"])
def test_another_sites_page_cannot_connect(visit, origin):
    assert is_ended_with(visit("A").socket("lobby", origin=origin), "forbidden")


def test_a_socket_needs_a_session(visit):
    visitor = visit()
    visitor.http.cookies.clear()
    assert is_ended_with(visitor.socket("lobby"), "session_expired")


def test_an_unknown_table_or_route_is_refused_and_closed(visit):
    assert is_ended_with(visit().socket("tables/NOPE"), "table_not_found")
    assert is_ended_with(visit().socket("nowhere"), "not_found")


@pytest.mark.parametrize(
    ("frame", "code", "cause"),
    [
        ("roll", "bad_request", "malformed"),
        ("[]", "bad_request", "object"),
        ('{"seq": 0}', "bad_request", "type"),
        ('{"type": "fly"}', "bad_request", "fly"),
        ('{"type": "roll"}', "bad_request", "seq"),
        ('{"type": "roll", "seq": false}', "bad_request", "seq"),
        ('{"type": "ready", "commitment": "", "seed": "AB"}', "bad_request", "seed"),
        ('{"type": "ready", "commitment": "", "seed": "ab\\n"}', "bad_request", "seed"),
        ('{"type": "chat", "text": "\\ud800"}', "bad_request", "not valid"),
        (b'{"type": "roll", "seq": 0}', "bad_request", "text"),
        ('{"type":"roll","seq":0,"x":' + "[" * 1900 + "]" * 1900 + "}", "bad_request", "nested"),
        ('{"type":"roll","seq":0,"x":"' + "é" * 2040 + '"}', "too_large", "4096"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_frame_is_refused_with_its_cause_and_the_socket_stays_open(visit, frame, code, cause):
    red, _yellow = start(visit("A"), visit("B"))
    red.connection.send(frame)
    refusal = red.next("error")
    assert refusal["code"] == code
    assert cause in refusal["message"]
    red.send("roll", seq=0, unknown="fields are fine")
    assert red.next("state")["seq"] == 1


def test_a_request_without_the_csrf_token_is_refused_in_json(visit):
    response = visit().http.post("/api/v1/me", json={"name": "A"})
    assert (response.status_code, response.json()["code"]) == (403, "forbidden")


def test_only_the_lobby_and_finished_tables_close_for_inactivity(visit, start_server):
    site = start_server(LUDO_IDLE_SECONDS=0.5)
    red, yellow = start(visit("A", at=site), visit("B", at=site))
    assert visit(at=site).socket("lobby").next("error")["code"] == "idle"
    red.send("resign")
    yellow.status("over")
    assert yellow.next("error")["code"] == "idle"
