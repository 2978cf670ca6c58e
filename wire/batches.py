"""Database work that many sockets ask for at once, done for all of them with the same few queries.

Nobody waits for a batch to fill: whatever is asked for during one batch shares the next.
"""

import asyncio
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from django.db import InterfaceError, OperationalError

from wire import background, database
from wire.refusals import Refusal

Q = TypeVar("Q")
A = TypeVar("A")

MAX_BATCH = 50

# One thread for them all, since each further one would take the interpreter from the moves.
_lane = database.Lane("batches")


class Batched(Generic[Q, A]):
    """`work` gives an answer or a refusal for each of a list of questions, in their order."""

    def __init__(self, work: Callable[[list[Q]], Sequence[A | Refusal]]) -> None:
        self._work = work
        self._waiting: list[tuple[Q, asyncio.Future[A]]] = []
        self._draining: asyncio.Task[None] | None = None

    def __call__(self, question: Q) -> asyncio.Future[A]:
        answer: asyncio.Future[A] = asyncio.get_running_loop().create_future()
        self._waiting.append((question, answer))
        if self._draining is None or self._draining.done():
            self._draining = background.spawn(self._drain())
        return answer

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
            await self._answer(batch)

    async def _answer(self, batch: list[tuple[Q, asyncio.Future[A]]]) -> None:
        outcomes: Sequence[A | Exception]
        try:
            outcomes = await _lane(self._work, [question for question, _ in batch])
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, OperationalError | InterfaceError):
                for each in batch:  # The database is there, so one bad question must fail alone.
                    await self._answer([each])
                return
            outcomes = [error] * len(batch)
        for (_, answer), outcome in zip(batch, outcomes, strict=True):
            if answer.cancelled():
                continue
            if isinstance(outcome, Exception):
                answer.set_exception(outcome)
            else:
                answer.set_result(outcome)


def each(answer: Callable[[Q], A], questions: Sequence[Q]) -> list[A | Refusal]:
    """The answers, with a refusal in the place of any that raised one."""
    answers: list[A | Refusal] = []
    for question in questions:
        try:
            answers.append(answer(question))
        except Refusal as refusal:
            answers.append(refusal)
    return answers


def only(answers: Sequence[A | Refusal]) -> A:
    """The answer in a batch of one."""
    (answer,) = answers
    if isinstance(answer, Refusal):
        raise answer
    return answer
