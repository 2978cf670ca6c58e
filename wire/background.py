"""The work that a serving process does by itself, on its event loop."""

import asyncio
import contextvars
import logging
import secrets
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from django.db import Error as DatabaseFault

from wire.database import OutOfReach

Job = Callable[[], Coroutine[Any, Any, None]]

PROCESS = secrets.token_hex(6)
"""This process's name among those that serve the site."""

logger = logging.getLogger(__name__)
loop: asyncio.AbstractEventLoop | None = None
stopping = False
_jobs: list[tuple[float, Job]] = []
_farewells: list[Job] = []
_tasks: set[asyncio.Task[None]] = set()


def every(seconds: float) -> Callable[[Job], Job]:
    """Run the job when the process starts serving, and again that long after each run."""

    def register(job: Job) -> Job:
        _jobs.append((seconds, job))
        return job

    return register


def at_stop(job: Job) -> Job:
    _farewells.append(job)
    return job


def spawn(work: Coroutine[Any, Any, object]) -> asyncio.Task[None]:
    # A fresh context, so that the task inherits no request's language or connection.
    task = asyncio.create_task(_logged(work), context=contextvars.Context())
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
    return task


def start() -> None:
    global loop
    if loop is None:
        loop = asyncio.get_running_loop()
        for seconds, job in _jobs:
            spawn(_repeat(seconds, job))


async def stop() -> None:
    global stopping
    stopping = True
    for job in _farewells:
        await _logged(job())
    for task in list(_tasks):
        task.cancel()


async def _repeat(seconds: float, job: Job) -> None:
    while not stopping:
        await _logged(job())
        await asyncio.sleep(seconds)


async def _logged(work: Awaitable[object]) -> None:
    try:
        await work
    except OutOfReach:
        pass  # The job that found it so has been logged.
    except DatabaseFault as error:
        # The driver's own words may quote a row, with a seed or a chat line in it.
        logger.error("The database failed a background job: %s", type(error).__name__)
    except Exception:
        logger.exception("A background job failed")
