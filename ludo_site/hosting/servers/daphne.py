"""daphne, which by itself buffers whatever a client sends or fails to read."""

# Importing daphne.server installs Twisted's reactor, so it comes first.
from daphne.server import Server, twisted_loop  # isort: skip

import asyncio
import socket
from collections import defaultdict
from collections.abc import Callable
from typing import Any

from channels.routing import get_default_application
from daphne.http_protocol import HTTPFactory, WebRequest
from daphne.ws_protocol import WebSocketProtocol
from twisted.internet import defer, reactor
from twisted.internet.protocol import connectionDone
from twisted.python.failure import Failure
from twisted.web.http import HTTPChannel

from ludo_site.hosting import servers
from ludo_site.hosting.body_limit import MAX_BODY_BYTES
from ludo_site.hosting.servers import MAX_UNHANDLED_FRAMES, unfinished
from ludo_site.hosting.servers.frames import text_frame
from wire import background
from wire.consumer import CLOSE_RECONNECT, SEND_NOW

# Up to this size an oversized body is skipped and then refused; beyond it the server hangs up.
MAX_SKIPPED_BYTES = 16 * MAX_BODY_BYTES
ACCEPTS_AT_ONCE = 20
CHECK_SECONDS = 2
CHECK_SHARES = 101  # a prime, since connections are shared out by their addresses in memory

twisted: Any = reactor


def _unsent(transport: Any) -> int:
    unsent: int = len(transport.dataBuffer) - transport.offset + transport._tempDataLen
    return unsent


def _is_clogged(transport: Any) -> bool:
    return _unsent(transport) > servers.MAX_UNSENT_BYTES


class Request(WebRequest):  # type: ignore[misc]
    received = 0

    def __init__(self, *args: Any) -> None:
        # Twisted would parse a form of any length on the event loop, for nobody to read.
        super().__init__(*args, parsePOSTFormSubmission=False)

    def gotLength(self, length: int | None) -> None:
        super().gotLength(0)  # in memory, not in a temporary file
        if length and length > MAX_SKIPPED_BYTES:
            self._hang_up()

    def handleContentChunk(self, data: bytes) -> None:
        if self.received <= MAX_BODY_BYTES:
            super().handleContentChunk(data)
        self.received += len(data)
        if self.received > MAX_SKIPPED_BYTES:
            self._hang_up()

    def process(self) -> None:
        if _is_clogged(self.transport):  # It asks for more without reading the answers.
            self.transport.abortConnection()
        else:
            super().process()

    def _hang_up(self) -> None:
        self.transport.write(b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\n\r\n")
        self.channel.loseConnection()


class Http(HTTPChannel):
    """Twisted's own timeout starts again with every byte."""

    transport: Any

    def connectionMade(self) -> None:
        super().connectionMade()  # type: ignore[no-untyped-call]
        unfinished.add(self)

    def dataReceived(self, data: bytes) -> None:
        unfinished.add(self, len(data))
        super().dataReceived(data)  # type: ignore[no-untyped-call]

    def allContentReceived(self) -> None:
        unfinished.discard(self)
        super().allContentReceived()  # type: ignore[no-untyped-call]

    def connectionLost(self, reason: Failure = connectionDone) -> None:
        unfinished.discard(self)
        super().connectionLost(reason)  # type: ignore[no-untyped-call]

    def drop(self) -> None:
        self.transport.abortConnection()


class Requests(HTTPFactory):  # type: ignore[misc]
    protocol = Http

    def buildProtocol(self, address: object) -> object:
        protocol = super().buildProtocol(address)
        protocol.requestFactory = Request
        # Unchecked, Twisted accepts hundreds in one go, while moves wait. It is about to
        # change this number, so ours must be set afterwards.
        twisted_loop.call_soon(setattr, self.server._port, "numberAccepts", ACCEPTS_AT_ONCE)
        return protocol


class Socket(WebSocketProtocol):  # type: ignore[misc]
    """Also its transport's producer, which Twisted tells of each write to a full buffer."""

    def onOpen(self) -> None:
        self.unregisterProducer()  # the HTTP connection that this one began as
        self.registerProducer(self, streaming=True)

    def send_now(self, text: str) -> None:
        if self.state == self.STATE_OPEN:
            self.sendData(text_frame(text))

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        """Twisted would first ask the loop to watch the socket, which costs more than the write."""
        transport = self.transport
        if transport.connected and not _unsent(transport):
            written = transport.writeSomeData(data)
            if isinstance(written, int):  # Or else an error, which Twisted will meet for itself.
                data = data[written:]
        if data:
            transport.write(data)

    def pauseProducing(self) -> None:
        if _is_clogged(self.transport):
            self.dropConnection(abort=True)

    def resumeProducing(self) -> None:
        pass

    def stopProducing(self) -> None:
        pass

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        super().onMessage(payload, isBinary)
        if self.application_queue.qsize() == MAX_UNHANDLED_FRAMES:
            self.transport.pauseProducing()
            self._read_on_when_handled()

    def _read_on_when_handled(self) -> None:
        if self.application_queue.empty():
            self.transport.resumeProducing()
        elif self.state != self.STATE_CLOSED:
            twisted_loop.call_later(0.02, self._read_on_when_handled)


def _check_timeouts(protocols: list[Any]) -> None:
    for protocol in protocols:
        protocol.check_timeouts()


class Daphne(Server):  # type: ignore[misc]
    def __init__(self, listener: socket.socket, ready: Callable[[], None]) -> None:
        super().__init__(
            get_default_application(),
            endpoints=["adopted"],
            ready_callable=self._listen,
            ping_interval=servers.PING_SECONDS,
            ping_timeout=servers.PONG_SECONDS,
            websocket_timeout=-1,
            server_name="",
            websocket_max_message_size=servers.MAX_FRAME_BYTES,
            websocket_max_frame_size=servers.MAX_FRAME_BYTES,
        )
        # daphne insists on an endpoint when it is made, but can't adopt an IPv6 socket by itself.
        self.endpoints: list[str] = []
        self._listener = listener
        self._ready = ready

    def _listen(self) -> None:
        self.ws_factory.protocol = Socket
        self.ws_factory.closeHandshakeTimeout = servers.CLOSE_SECONDS
        with self._listener as listener:
            listener.setblocking(False)
            self._port = twisted.adoptStreamPort(listener.fileno(), listener.family, Requests(self))
        # daphne has no ASGI lifespan.
        twisted_loop.call_soon(background.start)
        twisted_loop.call_soon(self._ready)
        background.at_stop(self._see_off)

    def create_application(self, protocol: object, scope: dict[str, Any]) -> object:
        if isinstance(protocol, Socket):
            scope["extensions"] = {SEND_NOW: {"send": protocol.send_now}}
        return super().create_application(protocol, scope)

    def timeout_checker(self) -> None:
        """daphne would ping every quiet socket in one go, and every table would wait for it."""
        shares = defaultdict(list)
        for protocol in self.connections:
            shares[id(protocol) % CHECK_SHARES].append(protocol)
        for number, share in shares.items():
            twisted_loop.call_later(CHECK_SECONDS * number / CHECK_SHARES, _check_timeouts, share)
        twisted_loop.call_later(CHECK_SECONDS, self.timeout_checker)

    def kill_all_applications(self) -> object:
        """daphne's hook for shutting down."""
        self._port.stopListening()
        return defer.Deferred.fromFuture(asyncio.ensure_future(background.stop()))

    async def _see_off(self) -> None:
        deadline = twisted_loop.time() + servers.STOP_SECONDS
        while twisted_loop.time() < deadline:
            for protocol in list(self.connections):
                if isinstance(protocol, Socket) and protocol.state == Socket.STATE_OPEN:
                    protocol.serverClose(CLOSE_RECONNECT)
            await asyncio.sleep(0.05)
            tasks = [details.get("application_instance") for details in self.connections.values()]
            if all(task is None or task.done() for task in tasks):
                return


def run(listener: socket.socket, ready: Callable[[], None]) -> None:
    Daphne(listener, ready).run()
