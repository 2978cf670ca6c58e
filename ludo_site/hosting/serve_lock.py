"""Which processes may use one database at the same time.

Those with Redis share the lock; one without, or a restore, needs it alone. Two that can't hear
each other would each take the other for dead.
"""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

import psycopg
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from ludo_site.hosting import locks
from wire import background, database

# For a predecessor that is just leaving.
PATIENCE_SECONDS = 2

_lock: locks.Lock | None = None
_lane = database.Lane("serve lock")


def join() -> None:
    """Count as serving until this process ends."""
    global _lock
    lock = locks.on_database("serving")
    if not lock.take(shared=bool(settings.REDIS_URL), seconds=PATIENCE_SECONDS):
        lock.close()
        raise ImproperlyConfigured(
            "Another process is already serving or restoring this database. Stop it, or give "
            "every process the same REDIS_URL. For a separate site, set another LUDO_DATA_DIR "
            "or DATABASE_URL."
        )
    _lock = lock


@contextmanager
def alone() -> Iterator[None]:
    with closing(locks.on_database("serving")) as lock:
        if not lock.take(seconds=PATIENCE_SECONDS):
            raise ImproperlyConfigured(
                "The site is being served from this database. Stop every `ludo serve` first."
            )
        yield


def _rejoin() -> None:
    if _lock is not None and _lock.is_lost():
        _lock.close()
        with suppress(ImproperlyConfigured, psycopg.Error):  # Next time, then.
            join()


@background.every(2)
async def _stay() -> None:
    """PostgreSQL forgets its locks when it restarts."""
    if isinstance(_lock, locks.AdvisoryLock):
        await _lane(_rejoin)
