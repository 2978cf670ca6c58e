"""Runs the application under an ASGI server, on a socket that is already listening."""

import asyncio
import socket
from typing import Any

from wire import background

# With daphne's check every 2 s, a dead line is dropped within 13 s.
PING_SECONDS = 5
PONG_SECONDS = 6
# Up to this size an oversized frame gets a refusal; beyond it the server hangs up unread.
MAX_FRAME_BYTES = 128 * 1024


def run_daphne(listener: socket.socket) -> None:
    # Importing daphne.server installs Twisted's reactor, so it comes first and only here.
    from daphne.server import Server, twisted_loop  # isort: skip
    from twisted.internet import defer, reactor

    from ludo_site.asgi import application

    twisted: Any = reactor

    def start() -> None:
        listener.setblocking(False)
        twisted.adoptStreamPort(listener.fileno(), listener.family, server.http_factory)
        # daphne has no ASGI lifespan.
        twisted_loop.call_soon(background.start)

    def stop() -> object:
        return defer.Deferred.fromFuture(asyncio.ensure_future(background.stop()))

    server = Server(
        application,
        endpoints=["adopted"],
        ready_callable=start,
        ping_interval=PING_SECONDS,
        ping_timeout=PONG_SECONDS,
        websocket_timeout=-1,
        websocket_max_message_size=MAX_FRAME_BYTES,
        websocket_max_frame_size=MAX_FRAME_BYTES,
    )
    # daphne insists on an endpoint when it is made, but can't adopt an IPv6 socket by itself.
    server.endpoints = []
    twisted.addSystemEventTrigger("before", "shutdown", stop)
    server.run()
