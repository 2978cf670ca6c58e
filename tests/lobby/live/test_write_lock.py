"""SQLite has one write lock. Waiting for it costs no turn, and a refusal doesn't ask for it."""

import sqlite3
import time
from contextlib import closing, contextmanager

import pytest

from tests.clients import start


@pytest.fixture(scope="module")
def site(start_module_server):
    return start_module_server()


@contextmanager
def locked(site):
    with closing(sqlite3.connect(site.folder / "ludo.sqlite3", timeout=60)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def test_a_slow_write_takes_nothing_from_the_next_turn(visit, site):
    red, yellow = start(visit("A", at=site), visit("B", at=site), turn_seconds=300)
    with locked(site):
        red.send("roll", seq=0)
        time.sleep(3)
    assert yellow.until(lambda state: state["seq"] == 1)["ms_left"] > 299_000
    revision = yellow.state["revision"]
    # Stored as well, for any process that reads the table afresh.
    yellow.until(lambda state: state["revision"] > revision)


def test_refusals_are_answered_while_someone_else_holds_the_lock(visit, site):
    red, yellow = start(visit("A", at=site), visit("B", at=site))
    watcher = visit("C", at=site).watch(red.state["code"])
    with locked(site):
        assert red.refusal("roll", seq=7) == "stale"
        assert yellow.refusal("roll", seq=0) == "not_your_turn"
        assert watcher.refusal("roll", seq=0) == "not_seated"
        assert watcher.refusal("resign") == "not_seated"
