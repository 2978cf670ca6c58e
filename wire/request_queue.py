"""Requests start a few at a time.

Each has a thread, and all threads share one interpreter with the event loop, which carries every
move. A burst that runs side by side finishes no sooner, and holds up the games meanwhile.
"""

import asyncio
from collections.abc import Callable
from contextvars import ContextVar
from functools import partial
from typing import Any

from django.conf import settings

AT_ONCE = 2
HOLD_SECONDS = 0.3
"""A request that takes longer is waiting for something, and lets the next one start."""

_release: ContextVar[Callable[[], object]] = ContextVar("release", default=lambda: None)


def step_aside() -> None:
    """From a request's thread, before a long wait."""
    _release.get()()


class QueuedRequests:
    def __init__(self, application: Any) -> None:
        self.application = application
        self._places = asyncio.Semaphore(AT_ONCE)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        loop = asyncio.get_running_loop()
        held: asyncio.TimerHandle | None = None

        def release() -> None:
            nonlocal held
            if held is not None:
                held.cancel()
                held = None
                self._places.release()

        async def queued() -> Any:
            """Django reads the whole body first, so a slow sender takes no place."""
            nonlocal held
            event = await receive()
            if event["type"] == "http.request" and not event.get("more_body"):
                await self._places.acquire()
                held = loop.call_later(HOLD_SECONDS, release)
            return event

        is_light = scope["path"].startswith((settings.STATIC_URL, "/healthz"))
        _release.set(partial(loop.call_soon_threadsafe, release))
        try:
            await self.application(scope, receive if is_light else queued, send)
        finally:
            release()
