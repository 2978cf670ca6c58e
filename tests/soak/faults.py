"""The ways in which the soak breaks its own cluster, and the seeded order of them."""

import itertools
import random
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple

import psutil
import psycopg

from tests.soak.players import TURN_SECONDS

SHORT, LONG = (0.1, 1.5), (TURN_SECONDS + 0.5, TURN_SECONDS + 2.5)
STARTS_WITHIN = 1.0
START_ATTEMPTS = 5


@contextmanager
def killed(server):
    server.kill()
    yield


@contextmanager
def stopped(server):
    server.stop()
    yield


@contextmanager
def restarted(store):
    store.stop()
    try:
        yield
    finally:
        store.start()


@contextmanager
def frozen(part):
    """With its children, since PostgreSQL has one for each connection."""
    family = [psutil.Process(part.process.pid)]
    try:
        for member in family:
            with suppress(psutil.NoSuchProcess):
                member.send_signal(signal.SIGSTOP)
                family += member.children()
        yield
    finally:
        for member in family:
            with suppress(psutil.NoSuchProcess):
                member.send_signal(signal.SIGCONT)


@contextmanager
def locked(statement, postgres):
    with psycopg.connect(postgres.url()) as connection:
        while True:
            try:
                connection.execute(statement)
                break
            except psycopg.errors.DeadlockDetected:
                connection.rollback()
        yield


@contextmanager
def refusing(table, postgres):
    _insist(postgres, f"ALTER TABLE {table} ADD CONSTRAINT refuse CHECK (false) NOT VALID")
    try:
        yield
    finally:
        _insist(postgres, f"ALTER TABLE {table} DROP CONSTRAINT refuse")


@contextmanager
def read_only(postgres):
    def switch(to):
        postgres.execute(f"ALTER SYSTEM SET default_transaction_read_only = {to}")
        postgres.execute("SELECT pg_reload_conf()")

    switch("on")
    try:
        yield
    finally:
        switch("off")


def _insist(postgres, statement):
    while True:
        # It may come before the end of `read_only` has reached every connection.
        with suppress(psycopg.errors.DeadlockDetected, psycopg.errors.ReadOnlySqlTransaction):
            return postgres.execute(statement)


SERVERS, POSTGRES, REDIS = ("one", "two"), ("postgres",), ("redis",)
KINDS = {
    "kill a process": (SERVERS, killed),
    "stop a process": (SERVERS, stopped),
    "freeze a process": (SERVERS, frozen),
    "restart Redis": (REDIS, restarted),
    "freeze Redis": (REDIS, frozen),
    "restart PostgreSQL": (POSTGRES, restarted),
    "freeze PostgreSQL": (POSTGRES, frozen),
    "lock the actions": (POSTGRES, partial(locked, "LOCK games_action IN EXCLUSIVE MODE")),
    "lock the tables": (POSTGRES, partial(locked, "SELECT FROM lobby_table FOR UPDATE")),
    "lock the ratings": (POSTGRES, partial(locked, "LOCK games_rating IN EXCLUSIVE MODE")),
    "lock the leases": (POSTGRES, partial(locked, "SELECT FROM lobby_process FOR UPDATE")),
    "refuse actions": (POSTGRES, partial(refusing, "games_action")),
    "refuse tables": (POSTGRES, partial(refusing, "lobby_table")),
    "refuse results": (POSTGRES, partial(refusing, "games_ratingchange")),
    "refuse all writes": (POSTGRES, read_only),
}


class Fault(NamedTuple):
    kind: str
    target: str
    after: float
    seconds: float

    def __str__(self):
        return f"{self.kind}{f' ({self.target})' * (self.target in SERVERS)} {self.seconds:.1f} s"


def bursts(seed, count, kinds=tuple(KINDS)):
    """Lists of faults that overlap. A long one comes alone, since another might hide its harm."""
    chance = random.Random(seed)

    def dealt(lengths):
        while True:
            for kind in chance.sample(kinds, len(kinds)):
                target, after = chance.choice(KINDS[kind][0]), chance.uniform(0, STARTS_WITHIN)
                yield Fault(kind, target, after * (lengths is SHORT), chance.uniform(*lengths))

    for deck in itertools.cycle([long := dealt(LONG), short := dealt(SHORT), short]):
        if count == 0:
            return
        size = 1 if deck is long else min(count, chance.randint(2, 6))
        yield list(itertools.islice(deck, size))
        count -= size


class Saboteur:
    """Each part of the cluster suffers one fault at a time."""

    def __init__(self, cluster):
        self._cluster = cluster
        self._queues = {name: ThreadPoolExecutor(1) for name in (*SERVERS, *POSTGRES, *REDIS)}
        self._starts = []

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for queue in self._queues.values():
            queue.shutdown(cancel_futures=True)

    def strike(self, burst):
        """Returns when the faults are over. A process may then still be starting."""
        struck = []
        for fault in burst:
            queue, part = self._queues[fault.target], getattr(self._cluster, fault.target)
            struck.append(queue.submit(self._inflict, fault, part))
            if fault.target in SERVERS:
                self._starts.append(queue.submit(self._revive, part))
        for each in (*struck, *(start for start in self._starts if start.done())):
            each.result()

    def wait_for_processes(self):
        for start in self._starts:
            start.result()

    @staticmethod
    def _inflict(fault, part):
        time.sleep(fault.after)
        with KINDS[fault.kind][1](part):
            time.sleep(fault.seconds)

    @staticmethod
    def _revive(server):
        """As a service manager would: one that starts while its stores are broken may give up."""
        for attempts_left in reversed(range(START_ATTEMPTS)):
            try:
                return server.process.poll() is None or server.start()
            except AssertionError:
                if not attempts_left:
                    raise
        return None
