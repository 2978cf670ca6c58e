"""The base of every socket: the origin check, typed messages, refusals and an outbox."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from typing import Any, ClassVar
from urllib.parse import parse_qs, urlsplit

import msgspec
from channels.consumer import AsyncConsumer
from django.conf import settings
from django.db import Error as DatabaseFault
from django.http import parse_cookie
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from wire import addresses, background, connection_queue, languages, parsing
from wire.limits import Bucket
from wire.refusals import Refusal, try_again

MESSAGE_BURST = 100
MESSAGES_PER_SECOND = 20
MAX_UNSENT_FRAMES = 500
MAX_EARLY_FRAMES = 8
CLOSE_REFUSED = 4000
CLOSE_RECONNECT = 4001
SEND_NOW = "ludo.send_now"
"""An ASGI extension: its `send` takes a text frame at once, and drops a client that is clogged."""

logger = logging.getLogger(__name__)


class Message(msgspec.Struct, tag_field="type"):
    """Base of what clients send."""


class Ping(Message, tag="ping"):
    pass


class Active(Message, tag="active"):
    pass


def encode(frame: object) -> str:
    return msgspec.json.encode(frame).decode()


class Consumer(AsyncConsumer):
    """Subclasses give `messages`, and may raise `Refusal` from `opened` and `handle`.

    Channels' own loop makes a task and a thread hop for each message, and a layer subscription
    for each socket. This one needs none of them: frames for a socket come through `push`.
    """

    messages: ClassVar[msgspec.json.Decoder[Any]] = msgspec.json.Decoder(Ping | Active)

    async def opened(self) -> None:
        """The socket is accepted; a refusal ends it."""

    async def handle(self, message: Any) -> None:
        """One of `messages` has arrived."""

    def closed(self) -> None:
        """The socket is gone, perhaps before `opened` was done."""

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.scope = scope
        headers = {name: value.decode("latin1") for name, value in scope["headers"]}
        cookies = parse_cookie(headers.get(b"cookie", ""))
        self.session_key = cookies.get(settings.SESSION_COOKIE_NAME, "")
        self.language = languages.negotiate(
            cookies.get(settings.LANGUAGE_COOKIE_NAME, ""), headers.get(b"accept-language", "")
        )
        self.address = addresses.visitor((scope.get("client") or [""])[0])
        self.flags = set(parse_qs(scope["query_string"].decode("latin1")))
        self.allowance = Bucket(MESSAGE_BURST, MESSAGES_PER_SECOND)
        self.active_at = time.monotonic()
        self.ending = False
        self._outbox: deque[dict[str, Any]] = deque()
        self._pumping: asyncio.Task[None] | None = None
        self._send, self._receive_event = send, receive
        self._early: list[dict[str, Any]] = []
        shortcut = scope.get("extensions", {}).get(SEND_NOW)
        self._send_text: Callable[[str], None] = shortcut["send"] if shortcut else self._queue_text

        await receive()
        await send({"type": "websocket.accept"})
        try:
            await self._open(headers.get(b"origin", ""), headers.get(b"host", ""))
            while (event := await self._next_event())["type"] == "websocket.receive":
                if not self.ending:
                    await self._receive(event.get("text"))
        finally:
            if self._pumping is not None:
                self._pumping.cancel()
            self.ending = True
            self.closed()

    def push(self, frame: str) -> None:
        """Send an encoded frame, without ever waiting for the client."""
        if not self.ending:
            self._send_text(frame)

    def reply(self, frame: object) -> None:
        self.push(encode(frame))

    def refuse(self, refusal: Refusal, **extra: object) -> None:
        with translation.override(self.language):
            self.reply({"type": "error", **refusal.describe(), **extra})

    def end(self, refusal: Refusal) -> None:
        self.refuse(refusal, fatal=True)
        self.hang_up(CLOSE_REFUSED)

    def hang_up(self, code: int = CLOSE_RECONNECT) -> None:
        if not self.ending:
            self.ending = True
            self._queue({"type": "websocket.close", "code": code})

    def _queue_text(self, frame: str) -> None:
        if len(self._outbox) >= MAX_UNSENT_FRAMES:
            self._outbox.clear()
            self.hang_up()
        else:
            self._queue({"type": "websocket.send", "text": frame})

    def _queue(self, event: dict[str, Any]) -> None:
        self._outbox.append(event)
        if self._pumping is None or self._pumping.done():
            self._pumping = asyncio.create_task(self._pump())

    async def _pump(self) -> None:
        try:
            while self._outbox:
                await self._send(self._outbox.popleft())
        except Exception:
            # Each server has its own error for a client that has just left.
            self.ending = True

    async def _open(self, origin: str, host: str) -> None:
        try:
            if not _is_own_origin(origin, host):
                raise Refusal("forbidden", _("Only this site's own pages may connect."))
            path = self.scope["path"]
            async with connection_queue.turn(self._reassure, self._read_ahead, bound_for=path):
                if not self.ending:
                    await self.opened()
        except Refusal as refusal:
            if background.stopping:  # It may not hold for a process that still serves.
                self.hang_up()
            else:
                self.end(refusal)
        except DatabaseFault:
            self.hang_up()

    def _reassure(self) -> None:
        self.push('{"type":"queued"}')

    async def _read_ahead(self) -> None:
        """While queued, notice a client that gives up, so that nothing is opened for it."""
        while len(self._early) < MAX_EARLY_FRAMES and not self.ending:
            self._early.append(await self._receive_event())
            self.ending |= self._early[-1]["type"] != "websocket.receive"

    async def _next_event(self) -> dict[str, Any]:
        return self._early.pop(0) if self._early else await self._receive_event()

    async def _receive(self, text: str | None) -> None:
        try:
            self.allowance.spend()
            if text is None:
                raise parsing.malformed("frames must be text")
            message = parsing.parse(text.encode(), self.messages)
            if isinstance(message, Ping):
                self.push('{"type":"pong"}')
                return
            self.active_at = time.monotonic()
            if not isinstance(message, Active):
                await self.handle(message)
        except Refusal as refusal:
            self.refuse(refusal)
            await asyncio.sleep(0)  # A flood must let other sockets, and its own answers, through.
        except DatabaseFault as error:
            logger.error("The database failed a message: %s", type(error).__name__)
            self.refuse(try_again())


class NoSuchRoute(Consumer):
    async def opened(self) -> None:
        raise Refusal("not_found", _("There is nothing at this address."))


def _is_own_origin(origin: str, host: str) -> bool:
    # Channels' own check goes by ALLOWED_HOSTS, which allows every host here.
    try:
        netloc = urlsplit(origin).netloc
    except ValueError:
        return False
    return bool(netloc) and (netloc.lower() == host.lower() or origin == settings.LUDO_PUBLIC_URL)
