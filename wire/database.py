"""Database work for code on the event loop, and transactions that take turns."""

import asyncio
import threading
import zlib
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, nullcontext
from functools import partial
from typing import Any, ParamSpec, TypeVar

from django.db import Error as DatabaseFault
from django.db import OperationalError, connection, transaction

from wire import outages, request_queue

P = ParamSpec("P")
T = TypeVar("T")

RETRY_SECONDS = 1

# SQLite lets a second writer sleep and poll; a lock wakes it as soon as the first is done.
_sqlite_turn = threading.Lock()
_sqlite_queue = threading.Lock()
_out_of_reach = False
_looking = threading.Lock()


class OutOfReach(OperationalError):
    """The database was not asked, since it is known to be away."""


class Lane:
    """Threads with database connections of their own, so that one queue can't hold up another."""

    def __init__(self, name: str, threads: int = 1, keep_connection: bool = False) -> None:
        self._threads = ThreadPoolExecutor(threads, name)
        self._keep_connection = keep_connection

    def __call__(
        self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> asyncio.Future[T]:
        job = partial(work, *args, **kwargs)
        return asyncio.get_running_loop().run_in_executor(self._threads, self._guard, job)

    def _guard(self, job: Callable[[], T]) -> T:
        global _out_of_reach
        try:
            if _out_of_reach:
                _look_for_database()
            return job()
        except OutOfReach:
            outages.note_trouble()
            raise
        except DatabaseFault:
            outages.note_trouble()
            if connection.connection is None:
                _out_of_reach = True
            connection.close()
            # After a restart every pooled connection is dead, and the pool would pause on each.
            if pool := getattr(connection, "pool", None):
                pool.check()
            raise
        finally:
            # PostgreSQL's pool checks a connection each time that it lends it.
            if connection.vendor != "sqlite" and not self._keep_connection:
                connection.close()


def _look_for_database() -> None:
    """One job at a time waits for a connection. The rest fail at once, and don't pile up."""
    global _out_of_reach
    if not _looking.acquire(blocking=False):
        raise OutOfReach
    try:
        connection.ensure_connection()
        _out_of_reach = False
    finally:
        _looking.release()


run = Lane("database", threads=3)


async def insist(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """`run` until the database answers, for work that nobody will ask for again."""
    while True:
        try:
            return await run(work, *args, **kwargs)
        except DatabaseFault:
            await asyncio.sleep(RETRY_SECONDS)


def release_connection() -> None:
    """Before a long wait, so that others can have it. The next query takes another."""
    request_queue.step_aside()
    if not connection.in_atomic_block:
        connection.close()


@contextmanager
def turn_to_write(urgent: bool = False) -> Iterator[None]:
    """An urgent write skips the queue, so that moves don't wait behind a burst of clicks."""
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        yield
        return
    with nullcontext() if urgent else _sqlite_queue, _sqlite_turn:
        yield


@contextmanager
def writing() -> Iterator[None]:
    """A transaction that writes."""
    with ExitStack() as turn:
        turn.enter_context(turn_to_write())
        with transaction.atomic():
            # Before the other callbacks, since one that writes would wait for this turn for ever.
            transaction.on_commit(turn.close)
            yield


@contextmanager
def exclusive(name: str) -> Iterator[None]:
    """A transaction that no other of the same name overlaps, in any process."""
    with writing():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                advisory_lock(cursor, name, "pg_advisory_xact_lock")
        yield


def advisory_lock(cursor: Any, name: str, function: str) -> bool:
    """Take PostgreSQL's lock of that name with one of its functions. False if a try failed."""
    cursor.execute(f"SELECT {function}(%s)", [zlib.crc32(f"ludo {name}".encode())])
    return cursor.fetchone()[0] is not False
