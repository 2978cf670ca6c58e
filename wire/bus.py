"""Events for every process: handled here at once, and sent to the others in batches.

Delivery is not promised. Whatever an event says is also in the database, where a process
that missed it will find it.
"""

import asyncio
import contextvars
import logging
import time
from collections import defaultdict
from collections.abc import Callable
from typing import Any

import msgspec
from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.conf import settings
from django.db import transaction

from wire import background, health

GROUP = "site"
ECHO_SECONDS = 3
SEND_SECONDS = 3


class Event(msgspec.Struct):
    """Base of all events. Class names travel, so they are unique."""


class Reconnected(Event):
    """This process can hear the others again, and may have missed some of what they said."""


Handler = Callable[[Any], None]
logger = logging.getLogger(__name__)
_handlers: dict[type[Event], list[Handler]] = defaultdict(list)
_decoders: dict[str, msgspec.msgpack.Decoder[Any]] = {}
_outbox: list[Event] = []
_sending = False
_heard_at = 0.0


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
    try:
        async with asyncio.timeout(SEND_SECONDS):
            await layer.group_send(GROUP, {"from": background.PROCESS, "events": encoded})
    except Exception as error:
        health.note_trouble()
        logger.error("The channel layer took no message: %s", type(error).__name__)


@background.every(1)
async def _listen() -> None:
    global _heard_at
    if not settings.REDIS_URL:
        return
    layer: Any = get_channel_layer()
    channel = await layer.new_channel()
    await layer.group_add(GROUP, channel)
    _heard_at = time.monotonic()
    while True:
        message = await layer.receive(channel)
        if time.monotonic() - _heard_at > ECHO_SECONDS:
            _handle(Reconnected())
        _heard_at = time.monotonic()
        if message["from"] != background.PROCESS:
            for name, data in message["events"]:
                if name in _decoders:
                    _handle(_decoders[name].decode(data))


@background.every(1)
async def _test_the_line() -> None:
    """An empty batch comes back to its sender, unless the subscription is broken."""
    if settings.REDIS_URL:
        if _heard_at and time.monotonic() - _heard_at > ECHO_SECONDS:
            health.note_trouble()
        await _send([])
