import asyncio
import threading

from django.db import OperationalError, transaction
from django.db.backends.base.base import BaseDatabaseWrapper

from wire import database, outages


async def test_while_one_job_waits_for_a_missing_database_the_others_fail_at_once(monkeypatch):
    waiting, back = threading.Event(), threading.Event()

    def connect(self):
        waiting.set()
        back.wait()

    def find_no_database():
        raise OperationalError

    monkeypatch.setattr(BaseDatabaseWrapper, "ensure_connection", connect)
    monkeypatch.setattr(database, "_out_of_reach", False)
    monkeypatch.setattr(outages, "_trouble_at", 0)
    lane = database.Lane("test", threads=2)
    await asyncio.gather(lane(find_no_database), return_exceptions=True)

    patient = lane(lambda: "done")
    try:
        assert await asyncio.to_thread(waiting.wait, 60)
        (error,) = await asyncio.gather(lane(lambda: "done"), return_exceptions=True)
    finally:
        back.set()
    assert isinstance(error, database.OutOfReach)
    assert [await patient, *await asyncio.gather(lane(int), lane(int))] == ["done", 0, 0]


def test_the_turn_to_write_is_free_for_what_follows_a_commit(transactional_db):
    held = []
    with database.writing():
        transaction.on_commit(lambda: held.append(database._sqlite_turn.locked()))
    assert held == [False]
