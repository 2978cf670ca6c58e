"""Events for every process: handled here at once, and sent to the others in batches.

Delivery is not promised, but batches are numbered, so a process knows when it has missed one.
Whatever an event says is also in the database.
"""

import asyncio
import contextvars
import itertools
import logging
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec
from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.conf import settings
from django.db import transaction
from redis import RedisError
from redis.asyncio.connection import parse_url

from wire import background, outages

# Redis's subscriptions ignore its database numbers, by which two sites may share one server.
GROUP = f"site{parse_url(settings.REDIS_URL).get('db', 0)}" if settings.REDIS_URL else "site"
ECHO_SECONDS = 3
DEAF_SECONDS = 10
SEND_SECONDS = 3


class Event(msgspec.Struct):
    """Base of all events. Class names travel, so they are unique."""


class Missed(Event):
    """Some of what the other processes said has not arrived here."""

    since: float


Handler = Callable[[Any], None]
logger = logging.getLogger(__name__)
_handlers: dict[type[Event], list[Handler]] = defaultdict(list)
_decoders: dict[str, msgspec.msgpack.Decoder[Any]] = {}
_outbox: list[Event] = []
_sending = False
_numbers = itertools.count(1)
_heard: dict[str, tuple[int, float]] = {}
"""The number of each process's newest batch, and when it came."""
_missed_since: float | None = None


def on(*kinds: type[Event]) -> Callable[[Handler], Handler]:
    """Register a handler. It runs on the event loop, and must not block."""

    def register(handler: Handler) -> Handler:
        for kind in kinds:
            _handlers[kind].append(handler)
            _decoders[kind.__name__] = msgspec.msgpack.Decoder(kind)
        return handler

    return register


def publish(event: Event) -> None:
    """Tell every process, once the open transaction has committed. For synchronous code."""

    def committed() -> None:
        if background.loop is not None:
            background.loop.call_soon_threadsafe(_emit, event, context=contextvars.Context())
        elif settings.REDIS_URL:
            async_to_sync(_send)([event])

    transaction.on_commit(committed)


def tell_others(event: Event) -> None:
    """Tell the other processes only. For code on the event loop."""
    global _sending
    if settings.REDIS_URL:
        _outbox.append(event)
        if not _sending:
            _sending = True
            background.spawn(_drain())


def _emit(event: Event) -> None:
    tell_others(event)
    _handle(event)


def _handle(event: Event) -> None:
    for handler in _handlers[type(event)]:
        try:
            handler(event)
        except Exception:
            logger.exception("Handling %s failed", type(event).__name__)


async def _drain() -> None:
    global _sending
    try:
        while _outbox:
            batch = _outbox.copy()
            _outbox.clear()
            await _send(batch)
    finally:
        _sending = False


async def _send(events: list[Event]) -> None:
    layer: Any = get_channel_layer()
    encoded = [(type(event).__name__, msgspec.msgpack.encode(event)) for event in events]
    batch = {"from": background.PROCESS, "number": next(_numbers), "events": encoded}
    try:
        async with asyncio.timeout(SEND_SECONDS):
            await layer.group_send(GROUP, batch)
    except Exception as error:
        outages.note_trouble()
        logger.error("The channel layer took no message: %s", type(error).__name__)


def _receive(batch: dict[str, Any]) -> None:
    global _missed_since
    sender, now = batch["from"], time.time()
    number, at = _heard.get(sender) or (0, _heard.get(background.PROCESS, (0, now))[1])
    if batch["number"] != number + 1:
        _missed_since = min(at, _missed_since or at)
    _heard[sender] = batch["number"], now
    if sender != background.PROCESS:
        for name, data in batch["events"]:
            if name in _decoders:
                _handle(_decoders[name].decode(data))


@background.every(1)
async def _listen() -> None:
    if not settings.REDIS_URL:
        return
    layer: Any = get_channel_layer()
    with suppress(RedisError, TimeoutError):
        await layer.flush()
        channel = await layer.new_channel()
        await layer.group_add(GROUP, channel)
        # The layer mends a connection that breaks, but would wait for ever on a silent one.
        async with asyncio.timeout(DEAF_SECONDS) as silence:
            while True:
                _receive(batch := await layer.receive(channel))
                if not batch["events"]:
                    silence.reschedule(asyncio.get_running_loop().time() + DEAF_SECONDS)


@background.every(1)
async def _test_the_line() -> None:
    """An empty batch comes back to its sender, and shows the others whether they missed any."""
    global _missed_since
    if not settings.REDIS_URL:
        return
    if (echo := _heard.get(background.PROCESS)) and time.time() - echo[1] > ECHO_SECONDS:
        outages.note_trouble()
    await _send([])
    if _missed_since is not None:
        since, _missed_since = _missed_since, None
        _handle(Missed(since))


def _is_news(record: logging.LogRecord) -> bool:
    """The layer logs a traceback each second that Redis is away, which `_send` says in a line."""
    return not (record.exc_info and isinstance(record.exc_info[1], RedisError))


logging.getLogger("channels_redis.pubsub").addFilter(_is_news)
