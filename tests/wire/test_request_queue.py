import asyncio

import pytest

from wire import request_queue


class Site:
    """Each request stays under way until the test lets it go."""

    def __init__(self):
        self.started, self.answers = [], asyncio.Semaphore(0)
        self.queue = request_queue.QueuedRequests(self)
        self.tasks, self.stepped_aside = [], asyncio.Event()

    async def __call__(self, scope, receive, send):
        while (await receive()).get("more_body"):
            await asyncio.Event().wait()
        self.started.append(scope["path"])
        if scope["path"] == "/waits":
            await asyncio.to_thread(request_queue.step_aside)
            self.stepped_aside.set()
        await self.answers.acquire()

    async def ask(self, *paths, whole=True):
        async def receive():
            return {"type": "http.request", "more_body": not whole}

        self.tasks += [asyncio.create_task(self.queue({"path": p}, receive, None)) for p in paths]
        for _ in range(10):
            await asyncio.sleep(0)


@pytest.fixture
async def site(monkeypatch):
    monkeypatch.setattr(request_queue, "HOLD_SECONDS", 3600)
    yield (site := Site())
    for task in site.tasks:
        task.cancel()


async def test_two_start_at_a_time_in_order_and_files_do_not_wait(site):
    await site.ask("/a", "/b", "/c", "/d", "/static/e")
    assert site.started == ["/a", "/b", "/static/e"]
    site.answers.release()
    await site.ask()
    assert site.started[3:] == ["/c"]


async def test_a_request_that_is_still_arriving_takes_no_place(site):
    await site.ask("/a", "/b", whole=False)
    await site.ask("/c", "/d")
    assert site.started == ["/c", "/d"]


async def test_a_slow_request_lets_the_next_start(site, monkeypatch):
    monkeypatch.setattr(request_queue, "HOLD_SECONDS", 0)
    await site.ask("/a", "/b", "/c")
    assert site.started == ["/a", "/b", "/c"]


async def test_a_request_that_is_about_to_wait_lets_the_next_start(site):
    await site.ask("/waits", "/b", "/c", "/d")
    await site.stepped_aside.wait()
    await site.ask()
    assert site.started == ["/waits", "/b", "/c"]
