"""Rate limits. docs/limits.md lists them; LUDO_RATE_LIMITS=off lifts them all."""

import time
from contextlib import suppress
from dataclasses import dataclass

from django.conf import settings
from django.core.cache import cache

from wire.refusals import too_fast


@dataclass(frozen=True)
class Limit:
    """At most `count` in `seconds` for each key, across all processes."""

    name: str
    count: int
    seconds: int

    def spend(self, key: object) -> None:
        """Count one, and refuse it if it is one too many."""
        if settings.LUDO_RATE_LIMITS:
            with suppress(ValueError):  # The count expired just now.
                if self._count(self._key(key)) > self.count:
                    raise too_fast()

    def check(self, key: object) -> None:
        """Refuse if the limit is used up, without counting."""
        if settings.LUDO_RATE_LIMITS and cache.get(self._key(key), 0) >= self.count:
            raise too_fast()

    def _count(self, key: str) -> int:
        if cache.add(key, 1, self.seconds):
            return 1
        count = cache.incr(key)
        if count == 1:  # It expired within `incr`, and Redis began one that would never expire.
            cache.touch(key, self.seconds)
        return count

    def _key(self, key: object) -> str:
        return f"limit:{self.name}:{key}"


class Bucket:
    """A burst and a steady rate for messages, kept in memory."""

    __slots__ = ("_at", "_burst", "_left", "_per_second")

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst = burst
        self._per_second = per_second
        self._left = float(burst)
        self._at = time.monotonic()

    def spend(self, cost: int = 1) -> None:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._at) * self._per_second)
        self._at = now
        if self._left < cost and settings.LUDO_RATE_LIMITS:
            raise too_fast()
        self._left -= cost

    def refund(self) -> None:
        self._left += 1
