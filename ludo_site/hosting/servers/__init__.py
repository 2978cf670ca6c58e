"""The ASGI servers that `ludo serve` can run, and the limits that they share."""

import gc
import socket
import sys
from collections.abc import Callable
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured

Run = Callable[[socket.socket, Callable[[], None]], None]
"""Serves on a listening socket until SIGTERM or SIGINT, and calls back once it is ready."""

NAMES = ("daphne", "uvicorn")
BACKLOG = 4096
# With daphne's check every 2 s, a dead line is dropped within 14 s.
PING_SECONDS = 6
PONG_SECONDS = 6
# Up to this size an oversized frame gets a refusal; beyond it the server hangs up unread.
MAX_FRAME_BYTES = 128 * 1024
# While this many of a client's frames wait their turn, no more are read.
MAX_UNHANDLED_FRAMES = 32
# How long a client has to answer our close. A reset could cost it the refusal that came before.
CLOSE_SECONDS = 10
# A client that leaves more than this unread is dropped.
MAX_UNSENT_BYTES = 1024 * 1024
# How long requests under way may take to finish, once the process is told to stop.
STOP_SECONDS = 5


def load(name: str) -> Run:
    try:
        run: Run = import_module(f"{__name__}.{name}").run
    except ModuleNotFoundError as error:
        if error.name not in ("uvicorn", "uvloop", "websockets"):
            raise
        raise ImproperlyConfigured(
            f"--server uvicorn needs {error.name}, which is not installed. Install the extra "
            "(in a checkout: .venv/bin/pip install --editable '.[uvicorn]'), or leave out --server."
        ) from error
    return run


def tune_garbage_collection() -> None:
    """A full collection stops every table while it walks all sockets, so make those rare.

    What was loaded at start stays for good, and most of what a move makes is freed uncollected.
    """
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)


def shorten_switch_interval() -> None:
    """After each read or write the event loop waits for a page's thread, by default for 5 ms."""
    sys.setswitchinterval(0.0005)
