"""Processes that share a database must also share their Redis and their secret key.

Each serving process signs its own name with its key and keeps that in its Redis. A newcomer
looks there for the processes whose leases are in the database.
"""

import time
from contextlib import suppress

from django.conf import settings
from django.core.cache import cache
from django.core.exceptions import ImproperlyConfigured
from django.utils.crypto import salted_hmac
from redis import RedisError

from lobby.presence import leases
from wire import background, database

RENEW_SECONDS = 2 * leases.RENEW_SECONDS
PATIENCE_SECONDS = 3 * RENEW_SECONDS
KEPT_SECONDS = max(60, round(2 * PATIENCE_SECONDS))

_lane = database.Lane("peer check")


def _signature(process: str) -> str:
    # Processes of the previous release sign with this salt too.
    return salted_hmac("ludo_site.operations.kinship", process, algorithm="sha256").hexdigest()


def _sign() -> None:
    with suppress(RedisError):
        cache.set(f"process:{background.PROCESS}", _signature(background.PROCESS), KEPT_SECONDS)


def _strangers() -> dict[str, str | None]:
    found = {name: cache.get(f"process:{name}") for name in leases.alive() - {background.PROCESS}}
    return {name: signature for name, signature in found.items() if signature != _signature(name)}


def check() -> None:
    began = time.monotonic()
    while settings.REDIS_URL and (strangers := _strangers()):
        waited = time.monotonic() - began
        # A lease that isn't being renewed is a dead process's, and will run out.
        living = strangers.keys() & leases.alive(min(waited, leases.DOUBT_SECONDS))
        if any(strangers[name] for name in living):
            raise ImproperlyConfigured(
                "Another process serves this database with a different secret key, so players "
                "would be signed out. Give every process the same LUDO_SECRET_KEY."
            )
        # If Redis has just restarted, they need a moment to sign again.
        if living and waited > PATIENCE_SECONDS:
            raise ImproperlyConfigured(
                "Another process serves this database through a different Redis. "
                "Give every process the same REDIS_URL."
            )
        time.sleep(0.25)


@background.every(RENEW_SECONDS)
async def _keep_signed() -> None:
    if settings.REDIS_URL:
        await _lane(_sign)
