"""When this process last had trouble of its own, so that no player pays for it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

SLOW_SECONDS = 1.0
"""An action that waits longer for the database is trouble, though nothing has failed yet."""

_trouble_at = 0.0
_waits: dict[object, float] = {}


def note_trouble() -> None:
    global _trouble_at
    _trouble_at = time.time()


@contextmanager
def trouble_while_slow() -> Iterator[None]:
    _waits[key := object()] = time.time()
    try:
        yield
    finally:
        del _waits[key]


def trouble_at() -> float:
    now = time.time()
    oldest = min(_waits.copy().values(), default=now)  # Other threads ask too.
    return now if now - oldest > SLOW_SECONDS else _trouble_at


def trouble_since(moment: float) -> bool:
    return trouble_at() > moment
