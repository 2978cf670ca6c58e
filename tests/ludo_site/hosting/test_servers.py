"""daphne and uvicorn keep the same limits, and stop in the same way."""

import resource
import select
import signal
import socket
import sqlite3
import struct
import sys
import time
from contextlib import ExitStack, closing, suppress
from unittest.mock import Mock

import pytest
from twisted.internet.tcp import Connection
from twisted.internet.testing import MemoryReactor
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from ludo_site.hosting import servers
from ludo_site.hosting.body_limit import MAX_BODY_BYTES
from ludo_site.hosting.servers import daphne, unfinished
from ludo_site.hosting.servers.frames import text_frame
from tests import clients
from tests.servers import PATIENCE, ROOT, Server, copy_site, wait_until

UPGRADE = (
    b"GET /ws/v1/lobby HTTP/1.1\r\nHost: ludo\r\nOrigin: http://ludo\r\nUpgrade: websocket\r\n"
    b"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: MDEyMzQ1Njc4OWFiY2RlZg==\r\nCookie: sessionid=%s\r\n\r\n"
)
PING, TEXT = 0x89, 0x81
PLAIN_SERVER = """
import socket, uvicorn
listener = socket.create_server(("127.0.0.1", 0))
print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
uvicorn.Server(uvicorn.Config("ludo_site.asgi:application", lifespan="off")).run([listener])
"""
IMPATIENT_SERVER = """
from ludo_site import cli
from ludo_site.hosting.servers import unfinished
unfinished.MAX_SECONDS = 2
cli.main()
"""
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: ludo\r\n\r\n"
UPLOAD = b"POST / HTTP/1.1\r\nHost: ludo\r\nContent-Length: %d\r\n\r\n" % MAX_BODY_BYTES


@pytest.fixture(scope="module", params=servers.NAMES)
def site(request, start_module_server):
    """Started under the usual limit of 1,024 open files."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (1024, hard))
    try:
        return start_module_server("--server", request.param)
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


def connect(site):
    return socket.create_connection(("127.0.0.1", site.port), PATIENCE)


def bare_socket(site, visitor):
    """A WebSocket that reads and answers nothing by itself."""
    line = connect(site)
    line.sendall(UPGRADE % visitor.http.cookies["sessionid"].encode())
    received = b""
    while b'"type":' not in received:
        received += (more := line.recv(4096))
        assert more
    assert b'"error"' not in received
    return line


def is_closed(line):
    try:
        while select.select([line], [], [], 0)[0]:
            if not line.recv(4096):
                return True
    except ConnectionError:
        return True
    return False


def frame(kind, payload):
    return struct.pack("!BBI", kind, 0x80 | len(payload), 0) + payload


def test_a_game_is_played_without_compression(site, visit):
    sockets = clients.start(visit("Ann", site), visit("Bob", site))
    assert clients.play(sockets, lambda state: state["seq"] >= 20)["seq"] >= 20
    assert "deflate" in sockets[0].connection.request.headers["Sec-WebSocket-Extensions"]
    assert "Sec-WebSocket-Extensions" not in sockets[0].connection.response.headers


def test_the_limit_on_open_files_is_raised(site):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with ExitStack() as stack:
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4096), hard))
        stack.callback(resource.setrlimit, resource.RLIMIT_NOFILE, (soft, hard))
        lines = [stack.enter_context(connect(site)) for _ in range(1200)]
        lines[-1].sendall(HEALTH)
        lines[-1].settimeout(unfinished.MAX_SECONDS / 2)  # before the idle ones are closed
        assert lines[-1].recv(12) == b"HTTP/1.1 200"


def test_an_oversized_frame_is_refused_and_a_huge_one_ends_the_socket(site, visit):
    lobby = visit("Ann", site).socket("lobby")
    lobby.connection.send("x" * servers.MAX_FRAME_BYTES)
    assert lobby.next("error")["code"] == "too_large"
    with suppress(ConnectionClosed):
        lobby.connection.send("x" * (servers.MAX_FRAME_BYTES + 1))
    with pytest.raises(ConnectionClosed):
        lobby.next("error")


def test_a_burst_of_frames_is_answered_in_full(site, visit):
    lobby = visit("Ann", site).socket("lobby")
    lobby.connection.socket.sendall(frame(TEXT, b'{"type":"ping"}') * 200)
    for _ in range(200):
        lobby.next("pong")
    lobby.sync()


def test_a_socket_is_still_heard_while_its_frames_wait_for_the_database(site, visit):
    """Or its pongs would go unread, and it would be dropped as dead."""
    red, _ = clients.start(visit("Ann", site), visit("Bob", site))
    with closing(sqlite3.connect(site.folder / "ludo.sqlite3", PATIENCE)) as database:
        database.execute("BEGIN IMMEDIATE")
        for kind in ("roll", "active", "active"):
            red.send(kind, seq=0)
            assert red.connection.ping().wait(15)  # before the write gives up
    assert red.until(lambda state: state["seq"])


def test_a_close_may_be_answered_late(site):
    with connect(site) as line:
        line.sendall(UPGRADE.replace(b"lobby", b"nowhere") % b"")
        assert line.recv(12) == b"HTTP/1.1 101"
        time.sleep(2)  # daphne by itself would reset the connection after one second.
        assert not is_closed(line)


def test_a_client_that_stops_reading_is_dropped(site, visit):
    # It never stops talking, so daphne's heartbeat alone would keep it.
    burst = frame(PING, b"x" * 125) * 500 + frame(TEXT, b'{"type":"active"}')
    ann = visit("Ann", site)
    with bare_socket(site, ann) as line, pytest.raises(ConnectionError):  # noqa: PT012
        for _ in range(500):  # 32 MB, several times what the kernel holds
            line.sendall(burst)
    ann.socket("lobby").sync()


def test_daphne_keeps_the_order_of_what_the_kernel_cannot_take_yet():
    pieces = [b"%5000d" % number for number in range(200)]
    line, received = daphne.Socket(), b""
    near, far = socket.socketpair()
    with near, far:
        near.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        far.settimeout(PATIENCE)
        line.transport = Connection(near, line, MemoryReactor())
        line.transport.connected = True
        for first in range(0, len(pieces), 10):
            for piece in pieces[first : first + 10]:
                line.sendData(piece)
            line.transport.doWrite()
            received += far.recv(65_536)
        assert len(received) < len(b"".join(pieces))
        while len(received) < len(b"".join(pieces)):
            line.transport.doWrite()
            received += far.recv(65_536)
    assert received == b"".join(pieces)


@pytest.mark.parametrize("size", [0, 1, 125, 126, 127, 2**16 - 1, 2**16, 2**16 + 1])
def test_frames_are_laid_out_as_another_library_does(size):
    text = "é" * (size // 2) + "x" * (size % 2)
    assert text_frame(text) == Frame(Opcode.TEXT, text.encode()).serialize(mask=False)


def test_the_application_also_runs_under_a_plain_asgi_server(prepared_folder, tmp_path, visit):
    plain = Server(copy_site(prepared_folder, tmp_path / "site"), PYTHONPATH=ROOT)
    plain.command = [sys.executable, "-c", PLAIN_SERVER]
    try:
        plain.start()
        sockets = clients.start(visit("Ann", plain), visit("Bob", plain))
        assert clients.play(sockets, lambda state: state["seq"] >= 20)["seq"] >= 20
        assert visit(at=plain).socket("nowhere").receive()["fatal"]
    finally:
        plain.kill()


@pytest.mark.parametrize("chunked", [False, True])
def test_an_oversized_body_is_refused(site, visit, chunked):
    visitor = visit(at=site)
    body = b"x" * 3 * MAX_BODY_BYTES
    response = visitor.http.post("/accounts/login/", content=iter([body]) if chunked else body)
    assert (response.status_code, response.json()["code"]) == (413, "too_large")
    assert visitor.http.get("/healthz").is_success


def test_a_huge_body_is_refused_before_it_has_arrived(site):
    with connect(site) as line:
        line.sendall(b"POST / HTTP/1.1\r\nHost: ludo\r\nContent-Length: 99999999999\r\n\r\n")
        with suppress(ConnectionError):
            line.sendall(b"x" * (MAX_BODY_BYTES + 1))
        assert line.recv(12) == b"HTTP/1.1 413"


@pytest.mark.parametrize("name", servers.NAMES)
def test_a_request_that_is_never_finished_is_dropped(name, prepared_folder, tmp_path, visit):
    folder = copy_site(prepared_folder, tmp_path / "site")
    site = Server(folder, "--server", name, PYTHONPATH=ROOT)
    site.command = [sys.executable, "-c", IMPATIENT_SERVER]
    with ExitStack() as stack:
        stack.callback(site.kill)
        lobby = visit("Ann", site.start()).socket("lobby")
        kept_alive, *lines = [stack.enter_context(connect(site)) for _ in range(8)]
        kept_alive.sendall(HEALTH)
        beginnings = [b"", UPLOAD, HEALTH + UPLOAD, b"GET /", HEALTH[:-2] + b"Slow: ", UPLOAD]
        for line, beginning in zip(lines, [*beginnings, HEALTH + b"GET /"], strict=True):
            line.sendall(beginning)

        def trickle():
            for line in lines[3:]:
                with suppress(ConnectionError):
                    line.sendall(b"x")
            return all(map(is_closed, lines))

        wait_until(trickle, "the deadline", 30)  # before the servers' own, for idle connections
        assert not is_closed(kept_alive)
        lobby.sync()
    assert "Traceback" not in site.log


def test_of_too_much_that_is_unfinished_the_largest_gives_way(site):
    room = unfinished.MAX_BYTES // MAX_BODY_BYTES
    with ExitStack() as stack:
        small, *large = [stack.enter_context(connect(site)) for _ in range(1 + room + 5)]
        small.sendall(HEALTH[:-2])
        for line in large:
            with suppress(ConnectionError):
                line.sendall(UPLOAD + b"x" * (MAX_BODY_BYTES - 1))
        wait_until(lambda: sum(map(is_closed, large)) >= 5, "the largest to be dropped")
        small.sendall(b"\r\n")
        assert small.recv(12) == b"HTTP/1.1 200"


def test_of_too_many_that_are_unfinished_the_oldest_gives_way(monkeypatch):
    monkeypatch.setattr(unfinished, "MAX_REQUESTS", 2)
    monkeypatch.setattr(unfinished, "_requests", {})
    done, oldest, *others = connections = [Mock() for _ in range(4)]
    unfinished.add(done, 100)
    unfinished.discard(done)
    for connection in (oldest, *others):
        unfinished.add(connection)
    assert [each for each in connections if each.drop.called] == [oldest]


@pytest.mark.parametrize("where", ["form", "multipart", "files", "query"])
def test_too_many_fields_are_refused_without_a_traceback(site, visit, where):
    request = {
        "form": {"data": {"a": [""] * 200_000}},
        "multipart": {"files": [("a", (None, ""))] * 2000},
        "files": {"files": [("a", ("a.txt", ""))] * 200},
        "query": {"params": {"a": [""] * 2000}},
    }[where]
    method = "GET" if where == "query" else "POST"
    response = visit(at=site).http.request(method, "/accounts/login/", **request)
    assert response.status_code == 400
    assert "too many fields" in response.text
    assert "Traceback" not in site.log


def test_stopping_costs_no_turn(site, visit):
    players = {player.id: player for player in (visit("Ann", site), visit("Bob", site))}
    sockets = clients.start(*players.values(), turn_seconds=60)
    before = clients.play(sockets, lambda state: state["seq"] >= 4)

    site.stop(signal.SIGTERM)
    assert site.process.returncode == 0
    for old in sockets:
        with pytest.raises(ConnectionClosed) as closed:
            old.next("error")
        assert closed.value.rcvd.code in (1012, 4001)
    stopped = time.time()

    site.start()
    sockets = [old.visitor.watch(before["code"]) for old in sockets]
    after = sockets[-1].state
    assert (after["seq"], after["position"]) == (before["seq"], before["position"])
    assert after["ms_left"] >= int(1000 * (60 - (time.time() - stopped)))
    assert clients.step(sockets)["seq"] == before["seq"] + 1
