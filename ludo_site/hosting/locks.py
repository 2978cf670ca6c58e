"""Locks among the processes that share a database. However a process ends, its locks go with it."""

import fcntl
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg
from django.db import connection

from ludo_site.hosting import data_folder, stores
from wire.database import advisory_lock

POLL_SECONDS = 0.05


class Lock(ABC):
    @abstractmethod
    def attempt(self, shared: bool) -> bool: ...

    @abstractmethod
    def close(self) -> None: ...

    def is_lost(self) -> bool:
        return False

    def take(self, shared: bool = False, seconds: float = float("inf")) -> bool:
        deadline = time.monotonic() + seconds
        while not self.attempt(shared):
            if time.monotonic() >= deadline:
                return False
            time.sleep(POLL_SECONDS)
        return True


class FileLock(Lock):
    def __init__(self, path: Path) -> None:
        try:
            self._file = path.open("a")
        except OSError as error:
            raise data_folder.unusable(path, error) from error

    def attempt(self, shared: bool) -> bool:
        try:
            fcntl.flock(self._file, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True

    def close(self) -> None:
        self._file.close()


class AdvisoryLock(Lock):
    def __init__(self, name: str) -> None:
        self._name = name
        self._line = stores.connect_to_postgres()
        # Or a machine that lost its power would keep its locks for two hours.
        self._line.execute(
            "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; "
            "SET tcp_keepalives_count = 3"
        )

    def attempt(self, shared: bool) -> bool:
        function = "pg_try_advisory_lock_shared" if shared else "pg_try_advisory_lock"
        return advisory_lock(self._line.cursor(), self._name, function)

    def is_lost(self) -> bool:
        try:
            self._line.execute("SELECT 1")
        except psycopg.Error:
            return True
        return False

    def close(self) -> None:
        self._line.close()


def on_database(name: str) -> Lock:
    if connection.vendor == "sqlite":
        return FileLock(Path(f"{connection.settings_dict['NAME']}.{name}.lock"))
    return AdvisoryLock(name)


@contextmanager
def held(lock: Lock) -> Iterator[None]:
    with closing(lock):
        lock.take()
        yield
