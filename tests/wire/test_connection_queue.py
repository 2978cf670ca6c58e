import asyncio
import time

import pytest

from wire import connection_queue, outages
from wire.consumer import Consumer

HEADERS = [(b"origin", b"http://ludo"), (b"host", b"ludo")]
SCOPE = {"path": "/", "headers": HEADERS, "query_string": b""}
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


async def groups_let_in(paths, giving_up=()):
    """Who was inside together, for a queue of sockets that are bound for these paths."""
    groups, inside = [], []

    async def come(number, path):
        async with connection_queue.turn(lambda: None, bound_for=path):
            if not inside:
                groups.append([])
            groups[-1].append(number)
            inside.append(number)
            await asyncio.sleep(0)
            inside.remove(number)

    async with connection_queue.turn(lambda: None):
        crowd = [asyncio.create_task(come(*each)) for each in enumerate(paths)]
        await asyncio.sleep(0)
        for number in giving_up:
            crowd[number].cancel()
    await asyncio.wait(crowd)
    assert not connection_queue._places.locked()
    assert connection_queue._parties == {}
    return groups


async def test_those_who_wait_for_one_table_go_in_with_the_first_of_them():
    assert await groups_let_in("abcaba") == [[0, 3, 5], [1, 4], [2]]


async def test_no_more_than_a_tableful_jump_the_queue_together():
    assert await groups_let_in("abaaaaaa") == [[0, 2, 3, 4, 5, 6], [1], [7]]


async def test_a_party_keeps_its_place_until_the_last_of_it_gives_up():
    assert await groups_let_in("abcab", giving_up=(0, 1, 4)) == [[3], [2]]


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
        self.is_open = asyncio.Event()

    async def opened(self):
        self.noted.append("opened")
        self.is_open.set()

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
        await socket.is_open.wait()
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
