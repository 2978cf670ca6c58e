import asyncio
import threading

import pytest

from ludo_site.hosting import handlers

PATIENCE = 60


@pytest.fixture
def pages():
    """Its requests are functions, which are called in the request's thread."""
    pages = handlers.Pages()
    pages.get_response = lambda request: request()
    return pages


async def test_one_request_after_another_takes_a_standing_thread(pages):
    for _ in range(2 * handlers.STANDING_THREADS):
        thread = await pages.get_response_async(threading.current_thread)
        assert thread.name.startswith("pages")


async def test_nobody_waits_behind_slow_requests_even_when_their_visitors_have_gone(pages):
    begun, done = threading.Semaphore(0), threading.Event()

    def slow():
        begun.release()
        done.wait(2 * PATIENCE)

    try:
        for _ in range(handlers.STANDING_THREADS):
            request = asyncio.create_task(pages.get_response_async(slow))
            await asyncio.to_thread(begun.acquire)
            request.cancel()
            await asyncio.wait([request])
        assert await asyncio.wait_for(pages.get_response_async(lambda: "page"), PATIENCE) == "page"
    finally:
        done.set()
