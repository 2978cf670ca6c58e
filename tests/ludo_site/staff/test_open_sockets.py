"""Gates, codes and moderation, on the open sockets of a running server."""

import re
from functools import partial

import pytest
from websockets.exceptions import ConnectionClosed

from tests import clients
from tests.clients import Visitor
from tests.servers import wait_until
from tests.staff import act, create_superuser, sign_in


@pytest.fixture(scope="module")
def site(start_module_server):
    site = start_module_server(LUDO_RATE_LIMITS="on")
    create_superuser(site)
    site.staff = sign_in(Visitor(site))
    yield site
    site.staff.close()


@pytest.fixture
def come(site, visit):
    yield partial(visit, at=site)
    for gate in ("site", "twist"):
        act(site.staff, f"gates/{gate}/open")


def new_code(site, uses=1):
    listed = act(site.staff, "accounts/betacode/add", count=1, uses=uses, gates=["site", "twist"])
    return re.search(r"<code>(.*?)</code>", site.staff.http.get(listed).text)[1]


def enter(visitor, code):
    socket = visitor.socket("beta")
    socket.send("code", code=code)
    socket.next("admitted")
    return visitor


def in_lobby(visitor):
    socket = visitor.socket("lobby")
    socket.sync()
    return socket


def ending(socket):
    """The refusal with which the server closes the socket."""
    code = socket.next("error")["code"]
    with pytest.raises(ConnectionClosed):
        socket.receive()
    return code


def test_a_gate_closed_from_the_shell_ends_sockets_but_lets_a_game_finish(site, come):
    players = clients.start(come("Ann"), come("Bo"))
    code, other = players[0].state["code"], come("Cy")
    waiting = other.open_table()
    outsiders = [in_lobby(come()), come().watch(code), other.watch(waiting)]
    site.manage("beta", "close", "site")
    assert [ending(socket) for socket in outsiders] == ["beta_required"] * 3
    for path in ("lobby", f"tables/{code}", f"tables/{waiting}"):
        assert ending(other.socket(path)) == "beta_required"
    in_lobby(site.staff)

    players[0].close()
    players[0] = players[0].visitor.watch(code)
    clients.step(players)
    players[1].send("resign")
    players[0].status("over")
    assert players[0].refusal("rematch", accept=True) == "beta_required"


def test_a_games_gate_holds_on_its_tables_sockets(site, come):
    host = come("Ann")
    twist, classic = (host.watch(host.open_table(variant=name)) for name in ("twist5", "classic"))
    act(site.staff, "gates/twist/close")
    assert ending(twist) == "beta_required"
    classic.sync()


def test_a_code_revoked_from_the_shell_shuts_out_its_holders_only(site, come):
    act(site.staff, "gates/site/close")
    code = new_code(site)
    holder, other = in_lobby(enter(come(), code)), in_lobby(enter(come(), new_code(site)))
    site.manage("beta", "revoke", code)
    assert ending(holder) == "beta_required"
    assert holder.visitor.refusal("GET", "tables") == "beta_required"
    other.sync()


def test_two_sockets_race_for_the_last_use(site, come):
    code, sockets = new_code(site), [come().socket("beta") for _ in range(2)]
    for socket in sockets:
        socket.send("code", code=code)
    assert sorted(socket.receive()["type"] for socket in sockets) == ["admitted", "error"]


def test_guesses_are_counted_across_sockets(come):
    guesser = come()
    answers = [guesser.socket("beta").refusal("code", code="guess") for _ in range(11)]
    assert answers == [*["bad_code"] * 10, "too_fast"]


def test_a_class_of_forty_gets_through_the_gate_and_into_the_lobby(site, come):
    act(site.staff, "gates/site/close")
    code = new_code(site, uses=40)
    for number in range(40):
        pupil = enter(come(), code.lower())
        pupil.post("me", name=f"Pupil {number}")
        in_lobby(pupil)
    assert come().socket("beta").refusal("code", code=code) == "bad_code"


def test_a_ban_takes_hold_on_open_sockets(site, come):
    banned, other = clients.start(come("Ann"), come("Bo"))
    visitor = banned.visitor
    own = [banned, in_lobby(visitor), visitor.watch(visitor.open_table())]
    act(site.staff, f"accounts/player/{visitor.id}/ban", hours="ever")
    assert [ending(socket) for socket in own] == ["banned"] * 3
    assert other.status("over")["last"]["reason"] == "banned"
    assert other.seat["place"] == 1
    assert [ending(visitor.socket(path)) for path in ("lobby", "beta")] == ["banned"] * 2


def test_a_silence_and_a_new_name_take_hold_on_open_sockets(site, come):
    loud, other = clients.start(come("Ann"), come("Bo"))
    act(site.staff, f"accounts/player/{loud.visitor.id}/silence", hours="1")
    assert loud.refusal("chat", text="hello") == "silenced"
    act(site.staff, f"accounts/player/{loud.visitor.id}/rename", name="Quiet")
    other.until(lambda state: "Quiet" in [seat["name"] for seat in state["seats"]])


def test_a_notice_reaches_everyone_online(site, come):
    sockets = [in_lobby(come()), *clients.start(come("Ann"), come("Bo"))]
    act(site.staff, "notice", text="Back at noon")
    assert {socket.next("notice")["text"] for socket in sockets} == {"Back at noon"}


def test_a_closed_table_sends_everyone_away_and_shows_in_the_charts(site, come):
    sockets = clients.start(come("Ann"), come("Bo"))
    listed = site.staff.http.get("/admin/lobby/table/", params={"q": sockets[0].state["code"]})
    act(site.staff, re.search(r"/admin/(lobby/table/\d+)/change", listed.text)[1] + "/close")
    assert [ending(socket) for socket in sockets] == ["table_not_found"] * 2
    wait_until(lambda: "Abandoned <b>1</b>" in site.staff.http.get("/admin/").text)
