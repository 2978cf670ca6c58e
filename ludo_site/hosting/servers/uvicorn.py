"""uvicorn on uvloop: faster than daphne, and an optional extra."""

import asyncio
import signal
import socket
from collections.abc import Callable
from functools import partial

import h11
import uvicorn
import uvloop
from channels.routing import get_default_application
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from ludo_site.hosting import servers
from ludo_site.hosting.servers import unfinished
from ludo_site.hosting.servers.frames import text_frame
from wire import background
from wire.consumer import SEND_NOW

KEEP_ALIVE_SECONDS = 60  # as under daphne


class Http(H11Protocol):
    """uvicorn's own timeout runs only between requests."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        unfinished.add(self)

    def data_received(self, data: bytes) -> None:
        unfinished.add(self, len(data))
        super().data_received(data)

    def handle_events(self) -> None:
        super().handle_events()
        is_upgraded = self.transport.get_protocol() is not self
        if is_upgraded or self.conn.their_state not in (h11.IDLE, h11.SEND_BODY):
            unfinished.discard(self)
        elif self.conn.their_state is h11.SEND_BODY:
            unfinished.add(self)  # It may have been read along with the request before it.

    def connection_lost(self, exc: Exception | None) -> None:
        unfinished.discard(self)
        super().connection_lost(exc)

    def drop(self) -> None:
        self.transport.abort()


class Socket(WebSocketsSansIOProtocol):
    """uvicorn would wait for ever for a client to read what is left, even to close."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport.set_write_buffer_limits(servers.MAX_UNSENT_BYTES)

    def data_received(self, data: bytes) -> None:
        """uvicorn stops reading once a frame waits, as for the database, and so misses pongs."""
        super().data_received(data)
        if self.queue.qsize() < servers.MAX_UNHANDLED_FRAMES:
            self.transport.resume_reading()
        else:
            self.transport.pause_reading()

    async def run_asgi(self) -> None:
        self.scope["extensions"][SEND_NOW] = {"send": self.send_now}
        await super().run_asgi()

    def send_now(self, text: str) -> None:
        if not self.close_sent and not self.transport.is_closing():
            self.transport.write(text_frame(text))

    def pause_writing(self) -> None:
        super().pause_writing()
        self.transport.abort()

    def keepalive_timeout(self) -> None:
        self.transport.abort()


class Uvicorn(uvicorn.Server):
    def __init__(self, ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            get_default_application(),
            lifespan="off",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            backlog=servers.BACKLOG,
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=servers.STOP_SECONDS,
            http=Http,
            ws=Socket,
            ws_max_size=servers.MAX_FRAME_BYTES,
            ws_ping_interval=servers.PING_SECONDS,
            ws_ping_timeout=servers.PONG_SECONDS,
            # Each socket would compress the same frame again, with buffers of its own.
            ws_per_message_deflate=False,
        )
        super().__init__(config)
        self._ready = ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        background.start()
        self._ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for server in self.servers:
            server.close()
        background.at_stop(partial(super().shutdown, sockets))
        await background.stop()


def run(listener: socket.socket, ready: Callable[[], None]) -> None:
    server = Uvicorn(ready)
    # uvicorn raises the signal again when it is done, which would look like a crash.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, server.handle_exit)
    uvloop.run(server.serve([listener]))
