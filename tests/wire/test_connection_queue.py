import asyncio
import time

import pytest

from wire import connection_queue, outages
from wire.consumer import Consumer

SCOPE = {"headers": [(b"origin", b"http://ludo"), (b"host", b"ludo")], "query_string": b""}
GONE = {"type": "websocket.disconnect"}


@pytest.fixture(autouse=True)
def _one_at_a_time(monkeypatch):
    monkeypatch.setattr(connection_queue, "_places", asyncio.Semaphore(1))
    monkeypatch.setattr(connection_queue, "REASSURE_SECONDS", 0.001)
    monkeypatch.setattr(outages, "_trouble_at", 0)


async def test_a_crowd_is_let_in_in_order_and_one_who_leaves_holds_nobody_up():
    entered = []

    async def come(number):
        async with connection_queue.turn(lambda: None):
            entered.append(number)

    async with connection_queue.turn(lambda: None):
        crowd = [asyncio.create_task(come(number)) for number in range(4)]
        await asyncio.sleep(0)
        crowd[1].cancel()
        assert entered == []
    await asyncio.wait(crowd)
    assert entered == [0, 2, 3]


async def test_only_those_who_wait_are_reassured_and_the_wait_is_the_servers_fault():
    told, began = asyncio.Queue(), time.time() - 1

    async def come():
        async with connection_queue.turn(lambda: told.put_nowait("outside")):
            pass

    async with connection_queue.turn(lambda: told.put_nowait("inside")):
        assert not outages.trouble_since(began)
        waiting = asyncio.create_task(come())
        assert [await told.get() for _ in range(3)] == ["outside"] * 3
    await waiting
    assert outages.trouble_since(began)


class Noting(Consumer):
    def __init__(self):
        self.noted = []

    async def opened(self):
        self.noted.append("opened")

    async def _receive(self, text):
        self.noted.append(text)


async def queue_up(while_queued, afterwards):
    socket, events = Noting(), asyncio.Queue()

    async def receive():
        event = await events.get()
        events.task_done()
        return event

    async def send(event):
        pass

    for event in ({"type": "websocket.connect"}, *while_queued):
        events.put_nowait(event)
    async with connection_queue.turn(lambda: None):
        running = asyncio.create_task(socket(SCOPE, receive, send))
        await events.join()
    for event in afterwards:
        events.put_nowait(event)
    await running
    return socket.noted


def frame(text):
    return {"type": "websocket.receive", "text": text}


async def test_nothing_is_opened_for_one_who_gave_up_in_the_queue():
    assert await queue_up([frame("ping"), GONE], []) == []


async def test_what_is_sent_from_the_queue_is_handled_in_order():
    noted = await queue_up([frame("a"), frame("b")], [frame("c"), GONE])
    assert noted == ["opened", "a", "b", "c"]
