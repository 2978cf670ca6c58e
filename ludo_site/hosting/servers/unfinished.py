"""A deadline and a cap for HTTP requests that have not arrived whole, which neither server has.

At a cap the oldest or the largest gives way, so those who hold requests open can't keep out a
visitor whose request is small and prompt.
"""

import time
from dataclasses import dataclass, field
from typing import Protocol

from wire import background

MAX_SECONDS = 30
# Above the listening queue, all of which may be accepted before any of it is read.
MAX_REQUESTS = 5000
MAX_BYTES = 8 * 1024 * 1024


class Connection(Protocol):
    def drop(self) -> None: ...


@dataclass(slots=True)
class Request:
    began: float = field(default_factory=time.monotonic)
    size: int = 0


_requests: dict[Connection, Request] = {}  # the oldest first
_bytes = 0


def add(connection: Connection, size: int = 0) -> None:
    """The connection owes us a request, of which this much more has come."""
    global _bytes
    _requests.setdefault(connection, Request()).size += size
    _bytes += size
    if len(_requests) > MAX_REQUESTS:
        _drop(next(iter(_requests)))
    while _bytes > MAX_BYTES:
        _drop(max(_requests, key=lambda each: _requests[each].size))


def discard(connection: Connection) -> None:
    """Its request is whole, or it has closed."""
    global _bytes
    if request := _requests.pop(connection, None):
        _bytes -= request.size


def _drop(connection: Connection) -> None:
    discard(connection)
    connection.drop()


@background.every(1)
async def _drop_overdue() -> None:
    earliest = time.monotonic() - MAX_SECONDS
    for connection in [each for each, request in _requests.items() if request.began < earliest]:
        _drop(connection)
