"""What `ludo_site.hosting.servers` assumes of Twisted, daphne, autobahn and uvicorn.

None of it is promised by their documentation. Run this before raising a cap in pyproject.toml:
a hook that has been renamed raises no error, and the limit that hung on it is just gone.
"""

import asyncio
import inspect
import signal
import socket
from contextlib import ExitStack, closing
from unittest.mock import Mock, patch

import h11
import pytest
from autobahn.websocket.protocol import PreparedMessage
from twisted.internet import tcp
from twisted.internet.error import ConnectionLost
from twisted.internet.protocol import Factory
from twisted.internet.testing import MemoryReactor, StringTransport
from uvicorn import Config
from uvicorn.server import ServerState

from ludo_site.hosting import servers
from ludo_site.hosting.servers import daphne, unfinished, uvicorn
from tests.ludo_site.hosting.test_servers import PING, TEXT, UPGRADE, frame
from wire.consumer import SEND_NOW

# Each of our classes, with those of its public methods that override nothing.
OWN_METHODS = {
    daphne.Request: set(),
    daphne.Http: {"drop"},
    daphne.Requests: set(),
    daphne.Socket: {"send_now", "pauseProducing", "resumeProducing", "stopProducing"},
    daphne.Daphne: set(),
    uvicorn.Http: {"drop"},
    uvicorn.Socket: {"send_now"},
    uvicorn.Uvicorn: set(),
}
FORM = (
    b"POST / HTTP/1.1\r\nHost: ludo\r\nContent-Type: application/x-www-form-urlencoded\r\n"
    b"Content-Length: 3\r\n\r\na=b"
)


def test_no_class_is_left_out():
    classes = {
        kind
        for module in (daphne, uvicorn)
        for _, kind in inspect.getmembers(module, inspect.isclass)
        if kind.__module__ == module.__name__
    }
    assert classes == OWN_METHODS.keys()


@pytest.mark.parametrize("ours", OWN_METHODS, ids=lambda kind: f"{kind.__module__}.{kind.__name__}")
def test_every_hook_exists_and_takes_the_same_arguments(ours):
    def shape(method):
        return len(inspect.signature(method).parameters), inspect.iscoroutinefunction(method)

    hooks = {
        name: shape(method)
        for name, method in vars(ours).items()
        if inspect.isfunction(method) and name[0] != "_" and name not in OWN_METHODS[ours]
    }
    assert hooks
    assert hooks == {name: shape(getattr(ours.__base__, name)) for name in hooks}


def test_autobahn_lays_out_a_prepared_frame():
    message = PreparedMessage(b"Hi", isBinary=False, applyMask=False, doNotCompress=True)
    assert message.payloadHybi == b"\x81\x02Hi"


class TestTwisted:
    @pytest.fixture
    def line(self):
        """A transport with a small buffer in the kernel, and its other end."""
        near, far = socket.socketpair()
        with near, far:
            near.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
            transport = tcp.Connection(near, Mock(), MemoryReactor())
            transport.connected = True
            yield transport, far

    def test_three_fields_add_up_to_what_is_unsent(self, line):
        transport, far = line
        transport.write(b"x" * 100_000)
        assert daphne._unsent(transport) == 100_000
        transport.doWrite()
        transport.write(b"x" * 7)
        assert daphne._unsent(transport) == 100_007 - len(far.recv(100_000)) > 7

    def test_a_direct_write_gives_a_count_or_else_an_error(self, line):
        transport, far = line
        assert 0 < transport.writeSomeData(b"x" * 100_000) < 100_000
        assert transport.writeSomeData(b"x") == 0
        far.close()
        assert isinstance(transport.writeSomeData(b"x"), ConnectionLost)

    def test_a_producer_hears_of_every_write_to_a_full_buffer(self, line):
        transport, producer = line[0], Mock()
        transport.registerProducer(producer, streaming=True)
        transport.write(b"x" * (transport.bufferSize + 1))
        transport.write(b"x")
        assert producer.pauseProducing.call_count == 2

    def test_a_field_of_the_port_bounds_how_many_it_accepts_in_one_go(self):
        factory = Mock(Factory, **{"buildProtocol.return_value": None})
        port = tcp.Port(0, factory, interface="127.0.0.1", reactor=MemoryReactor())
        port.startListening()
        address = port.socket.getsockname()
        with port.socket, socket.create_connection(address), socket.create_connection(address):
            port.numberAccepts = 1
            port.doRead()
        assert factory.buildProtocol.call_count == 1
        assert port.numberAccepts == 21


class Application:
    """Accepts a socket, and then reads nothing."""

    def __init__(self):
        self.called = asyncio.Event()

    async def __call__(self, scope, receive, send):
        self.scope, self.task = scope, asyncio.current_task()
        if scope["type"] == "websocket":
            await receive()
            await send({"type": "websocket.accept"})
        self.called.set()
        await asyncio.Future()

    async def reached(self):
        await asyncio.wait_for(self.called.wait(), 10)


@pytest.fixture
async def application(monkeypatch):
    monkeypatch.setattr(unfinished, "_requests", {})
    monkeypatch.setattr(unfinished, "_bytes", 0)
    application = Application()
    yield application
    if application.called.is_set():
        application.task.cancel()
        await asyncio.wait([application.task])


class TestDaphne:
    @pytest.fixture
    def server(self, application):
        """As `run` leaves it, but with a reactor that does nothing."""
        with (
            patch.multiple("daphne.server", reactor=Mock(), globalLogBeginner=Mock()),
            patch("asyncio.set_event_loop"),
            patch.multiple(daphne, twisted=Mock(), twisted_loop=Mock(), background=Mock()),
            patch.object(daphne, "get_default_application", lambda: application),
        ):
            server = daphne.Daphne(socket.socket(), Mock())
            server.run()
            yield server

    def connect(self, server):
        transport = StringTransport()
        transport.dataBuffer, transport.offset, transport._tempDataLen = b"", 0, 0
        transport.writeSomeData = lambda data: 0
        transport.setTcpNoDelay = Mock()
        factory = daphne.Requests(server)
        factory.reactor = Mock()
        transport.protocol = factory.buildProtocol(transport.getPeer())
        transport.protocol.makeConnection(transport)
        return transport

    @pytest.mark.parametrize("earlier", [1, 3, daphne.ACCEPTS_AT_ONCE])
    async def test_a_crowd_is_accepted_at_one_rate_however_few_came_before(self, server, earlier):
        factory = daphne.Requests(server)
        factory.reactor = Mock(seconds=lambda: 0)
        server._port = port = tcp.Port(0, factory, interface="127.0.0.1", reactor=MemoryReactor())
        port.startListening()
        with ExitStack() as held:
            held.enter_context(port.socket)
            held.enter_context(patch.object(daphne, "twisted_loop", asyncio.get_running_loop()))
            held.enter_context(patch.object(daphne.Http, "makeConnection"))
            accepted = []
            port.transport = lambda line, *rest: accepted.append(held.enter_context(line))
            for coming in (earlier, 2 * daphne.ACCEPTS_AT_ONCE):
                for _ in range(coming):
                    held.enter_context(socket.create_connection(port.socket.getsockname()))
                port.doRead()
                await asyncio.sleep(0)
        assert len(accepted) == earlier + daphne.ACCEPTS_AT_ONCE

    @pytest.fixture
    async def line(self, server, application):
        transport = self.connect(server)
        transport.protocol.dataReceived(UPGRADE % b"")
        await application.reached()
        transport.clear()
        return next(each for each in server.connections if isinstance(each, daphne.Socket))

    def test_it_calls_our_timer_and_our_way_of_stopping(self, server):
        from daphne.server import reactor

        reactor.callLater.assert_any_call(2, server.timeout_checker)
        reactor.addSystemEventTrigger.assert_called_once_with(
            "before", "shutdown", server.kill_all_applications
        )

    async def test_a_request_passes_through_our_hooks(self, server, application):
        transport = self.connect(server)
        transport.protocol.dataReceived(FORM[:-1])
        assert len(unfinished._requests) == 1
        transport.protocol.dataReceived(FORM[-1:])
        assert not unfinished._requests
        await application.reached()
        ((request, details),) = server.connections.items()
        assert (type(request), request.received, request.args) == (daphne.Request, 3, {})
        assert details["application_instance"] is application.task
        request.check_timeouts()

    async def test_a_socket_is_ours_and_so_is_its_transports_producer(self, line, application):
        assert line.transport.producer is line
        assert line.closeHandshakeTimeout == servers.CLOSE_SECONDS
        application.scope["extensions"][SEND_NOW]["send"]("Hi")
        assert line.transport.value() == b"\x81\x02Hi"

    async def test_what_autobahn_sends_by_itself_passes_through_our_write(self, line):
        with patch.object(daphne.Socket, "sendData") as write:
            line.dataReceived(frame(PING, b"Hi"))
        assert write.call_args.args[0] == b"\x8a\x02Hi"

    async def test_frames_wait_in_a_queue_that_we_can_count(self, line):
        line.dataReceived(frame(TEXT, b"Hi") * servers.MAX_UNHANDLED_FRAMES)
        assert line.application_queue.qsize() == servers.MAX_UNHANDLED_FRAMES
        assert line.transport.producerState == "paused"

    async def test_checking_its_timeouts_pings_a_quiet_socket(self, line):
        line.last_ping -= servers.PING_SECONDS + 1
        line.check_timeouts()
        assert line.transport.value()[0] == PING

    async def test_closing_sends_the_code_and_changes_the_state(self, line):
        line.serverClose(4001)
        line.send_now("Too late")
        assert line.transport.value() == b"\x88\x02" + (4001).to_bytes(2)


class TestUvicorn:
    @pytest.fixture
    async def http(self, application):
        config = Config(application, http=uvicorn.Http, ws=uvicorn.Socket, log_config=None)
        http = uvicorn.Http(config, ServerState(), {})
        transport = Mock(asyncio.Transport, **{"is_closing.return_value": False})
        transport.get_extra_info.return_value = None
        transport.get_protocol.return_value = http
        transport.set_protocol.side_effect = lambda new: transport.get_protocol.configure_mock(
            return_value=new
        )
        http.connection_made(transport)
        return http

    @pytest.fixture
    async def line(self, http, application):
        http.data_received(UPGRADE % b"")
        await application.reached()
        http.transport.reset_mock()
        return http.transport.get_protocol()

    async def test_the_parsers_state_tells_whether_a_request_is_whole(self, http, application):
        assert http.conn.their_state is h11.IDLE
        http.data_received(FORM[:-1])
        assert (http.conn.their_state, list(unfinished._requests)) == (h11.SEND_BODY, [http])
        http.data_received(FORM[-1:])
        assert not unfinished._requests
        await application.reached()

    async def test_an_upgrade_replaces_the_transports_protocol(self, line):
        assert type(line) is uvicorn.Socket
        assert not unfinished._requests

    async def test_the_scope_takes_our_extension_which_stops_at_the_close(self, line, application):
        send = application.scope["extensions"][SEND_NOW]["send"]
        send("Hi")
        line.transport.write.assert_called_once_with(b"\x81\x02Hi")
        await line.send({"type": "websocket.close"})
        line.transport.reset_mock()
        send("Too late")
        line.transport.write.assert_not_called()

    async def test_frames_wait_in_a_queue_that_we_can_count(self, line):
        line.data_received(frame(TEXT, b"Hi") * (servers.MAX_UNHANDLED_FRAMES - 1))
        assert line.transport.method_calls[-1][0] == "resume_reading"
        line.data_received(frame(TEXT, b"Hi"))
        assert line.transport.method_calls[-1][0] == "pause_reading"

    async def test_an_unanswered_ping_reaches_our_timeout(self, line):
        line.ping_timeout = 0.001
        line.send_keepalive_ping()
        await asyncio.sleep(0.002)  # The loop runs timers in order.
        line.transport.abort.assert_called_once()

    async def test_the_server_keeps_its_listeners_where_we_close_them(self, application):
        with (
            patch.object(uvicorn, "background"),
            patch.object(uvicorn, "get_default_application", lambda: application),
            socket.create_server(("127.0.0.1", 0)) as listener,
        ):
            server = uvicorn.Uvicorn(Mock())
            server.config.load()
            server.lifespan = server.config.lifespan_class(server.config)
            await server.startup([listener])
            (listening,) = server.servers
            with closing(listening):
                assert listening.is_serving()
            server.handle_exit(signal.SIGTERM, None)
            assert server.should_exit
