"""The cache that processes share. It holds the counts of the rate limits, ours and allauth's."""

import time
from contextlib import suppress
from typing import Any

import redis
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache

REST_SECONDS = 5
"""A Redis that has fallen silent is left alone this long, so that not every request waits."""

_memory = LocMemCache(__name__, {"OPTIONS": {"MAX_ENTRIES": 50_000}})
_silent_until = 0.0


def _in_redis_or_memory(method: str) -> Any:
    def call(self: RedisCache, *args: Any, **kwargs: Any) -> Any:
        global _silent_until
        if time.monotonic() >= _silent_until:
            with suppress(redis.RedisError):
                try:
                    return getattr(RedisCache, method)(self, *args, **kwargs)
                except redis.TimeoutError:
                    _silent_until = time.monotonic() + REST_SECONDS
        return getattr(_memory, method)(*args, **kwargs)

    return call


class SharedCache(RedisCache):
    """While Redis is away each process counts by itself, and people can still sign in."""

    add = _in_redis_or_memory("add")
    get = _in_redis_or_memory("get")
    set = _in_redis_or_memory("set")
    incr = _in_redis_or_memory("incr")
    touch = _in_redis_or_memory("touch")
    delete = _in_redis_or_memory("delete")
