import asyncio

import pytest
from django.db import OperationalError

from wire import background, batches, outages
from wire.refusals import Refusal

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
async def _loop(monkeypatch):
    monkeypatch.setattr(background, "loop", asyncio.get_running_loop())
    monkeypatch.setattr(outages, "_trouble_at", 0)
    monkeypatch.setattr(batches.database, "_out_of_reach", False)


async def ask(work, questions):
    """The answers, and the size of each batch."""
    sizes = []

    def counted(batch):
        sizes.append(len(batch))
        return batches.each(work, batch)

    batched = batches.Batched(counted)
    return await asyncio.gather(*map(batched, questions), return_exceptions=True), sizes


async def test_questions_asked_together_share_a_batch_and_get_their_own_answers():
    questions = range(batches.MAX_BATCH + 3)
    assert await ask(str, questions) == ([*map(str, questions)], [batches.MAX_BATCH, 3])


async def test_a_refusal_reaches_only_whom_it_is_for():
    def work(number):
        if number == 1:
            raise Refusal("forbidden", "No.")
        return number

    (first, refusal, last), sizes = await ask(work, [0, 1, 2])
    assert (first, refusal.code, last, sizes) == (0, "forbidden", 2, [3])


async def test_a_question_that_breaks_its_batch_fails_alone():
    (first, error, last), _ = await ask(lambda number: 6 // number, [2, 0, 3])
    assert (first, type(error), last) == (3, ZeroDivisionError, 2)


async def test_a_database_that_is_away_is_not_asked_again_for_each():
    def work(number):
        raise OperationalError

    answers, sizes = await ask(work, [1, 2, 3])
    assert ([type(each) for each in answers], sizes) == ([OperationalError] * 3, [3])


async def test_one_who_stops_waiting_costs_the_others_nothing():
    batched = batches.Batched(list)
    gone, waiting = batched(1), batched(2)
    gone.cancel()
    assert await waiting == 2
