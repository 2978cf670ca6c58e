"""Events between processes: handled here at once, and sent in batches to the others, or some.

Delivery is not promised, but batches are numbered, so a process knows when it has missed one.
Whatever an event says is also in the database.
"""

import asyncio
import contextvars
import logging
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

import msgspec
from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.conf import settings
from django.db import transaction
from prometheus_client import Counter as Metric
from redis import RedisError
from redis.asyncio.connection import parse_url

from wire import background, outages

# Redis's subscriptions ignore its database numbers, by which two sites may share one server.
GROUP = f"site{parse_url(settings.REDIS_URL).get('db', 0)}" if settings.REDIS_URL else "site"
ECHO_SECONDS = 3
DEAF_SECONDS = 10
SEND_SECONDS = 3
ALL = "all"
RECEIVED = Metric("ludo_events_received", "Events from other processes", ["event"])


class Event(msgspec.Struct):
    """Base of all events. Class names travel, so they are unique."""


class Missed(Event):
    """Some of what the other processes said has not arrived here."""

    since: float


Handler = Callable[[Any], None]
logger = logging.getLogger(__name__)
_handlers: dict[type[Event], list[Handler]] = defaultdict(list)
_decoders: dict[str, msgspec.msgpack.Decoder[Any]] = {}
_outbox: dict[str, list[Event]] = defaultdict(list)
"""By address: a process's name, or ALL."""
_sending = False
_sent: Counter[str] = Counter()
_heard: dict[tuple[str, str], tuple[int, float]] = {}
"""The number of the newest batch from each process to each address, and when it came."""
_missed_since: float | None = None


def on(*kinds: type[Event]) -> Callable[[Handler], Handler]:
    """Register a handler. It runs on the event loop, and must not block."""

    def register(handler: Handler) -> Handler:
        for kind in kinds:
            _handlers[kind].append(handler)
            _decoders[kind.__name__] = msgspec.msgpack.Decoder(kind)
        return handler

    return register


def publish(event: Event, to: Iterable[str] = (ALL,)) -> None:
    """Tell this process and those named, once the open transaction has committed.

    For synchronous code.
    """

    def committed() -> None:
        if background.loop is not None:
            background.loop.call_soon_threadsafe(_emit, event, to, context=contextvars.Context())
        elif settings.REDIS_URL:
            for address in to:
                async_to_sync(_send)(address, [event])

    transaction.on_commit(committed)


def tell_others(event: Event, to: Iterable[str] = (ALL,)) -> None:
    """Tell the other processes only. For code on the event loop."""
    for address in to if settings.REDIS_URL else ():
        if address != background.PROCESS:
            _post(address, [event])


def _emit(event: Event, to: Iterable[str]) -> None:
    tell_others(event, to)
    _handle(event)


def _post(address: str, events: list[Event]) -> None:
    global _sending
    _outbox[address] += events
    if not _sending:
        _sending = True
        background.spawn(_drain())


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
            batches = _outbox.copy()
            _outbox.clear()
            await asyncio.gather(*(_send(*batch) for batch in batches.items()))
    finally:
        _sending = False


async def _send(address: str, events: list[Event]) -> None:
    layer: Any = get_channel_layer()
    encoded = [(type(event).__name__, msgspec.msgpack.encode(event)) for event in events]
    _sent[address] += 1
    batch = {"from": background.PROCESS, "to": address, "number": _sent[address], "events": encoded}
    try:
        async with asyncio.timeout(SEND_SECONDS):
            await layer.group_send(_group(address), batch)
    except Exception as error:
        outages.note_trouble()
        logger.error("The channel layer took no message: %s", type(error).__name__)


def _group(address: str) -> str:
    return GROUP if address == ALL else f"{GROUP}.{address}"


def _receive(batch: dict[str, Any]) -> None:
    global _missed_since
    line, now = (batch["from"], batch["to"]), time.time()
    number, at = _heard.get(line) or (0, _heard_from(background.PROCESS) or now)
    if batch["number"] != number + 1:
        _missed_since = min(at, _missed_since or at)
    _heard[line] = batch["number"], now
    if batch["from"] != background.PROCESS:
        for name, data in batch["events"]:
            if name in _decoders:
                RECEIVED.labels(name).inc()
                _handle(_decoders[name].decode(data))


def _heard_from(process: str) -> float:
    return _heard.get((process, ALL), (0, 0.0))[1]


async def _flush(layer: Any) -> None:
    """The layer cancels its receiving task and waits for it, and nothing can be sent meanwhile.

    Redis's client may swallow that cancellation while it reconnects. Ours are passed on to it.
    """
    flushing = asyncio.create_task(layer.flush())
    while not flushing.done():
        await asyncio.wait([flushing], timeout=SEND_SECONDS)
        flushing.cancel()
    if not flushing.cancelled():
        flushing.result()


@background.every(1)
async def _listen() -> None:
    if not settings.REDIS_URL:
        return
    layer: Any = get_channel_layer()
    with suppress(RedisError, TimeoutError):
        await _flush(layer)
        channel = await layer.new_channel()
        for address in (background.PROCESS, ALL):
            await layer.group_add(_group(address), channel)
        # The layer mends a connection that breaks, but would wait for ever on a silent one.
        async with asyncio.timeout(DEAF_SECONDS) as silence:
            while True:
                _receive(batch := await layer.receive(channel))
                if batch["from"] == background.PROCESS:
                    silence.reschedule(asyncio.get_running_loop().time() + DEAF_SECONDS)


@background.every(1)
async def _test_the_line() -> None:
    """An empty batch comes back to its sender, and shows the others whether they missed any."""
    global _missed_since
    if not settings.REDIS_URL:
        return
    now = time.time()
    if (echo := _heard_from(background.PROCESS)) and now - echo > ECHO_SECONDS:
        outages.note_trouble()
    for address in {ALL, *(name for name in _sent if now - _heard_from(name) < DEAF_SECONDS)}:
        _post(address, [])
    if _missed_since is not None:
        since, _missed_since = _missed_since, None
        _handle(Missed(since))


def _is_news(record: logging.LogRecord) -> bool:
    """The layer logs a traceback each second that Redis is away, which `_send` says in a line."""
    return not (record.exc_info and isinstance(record.exc_info[1], RedisError))


logging.getLogger("channels_redis.pubsub").addFilter(_is_news)
