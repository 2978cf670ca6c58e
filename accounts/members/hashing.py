"""Passwords are hashed on a few threads, so that a class signing in leaves a core for the games."""

import os
import threading
from concurrent.futures import ThreadPoolExecutor

from allauth.core import context
from allauth.core.exceptions import ImmediateHttpResponse
from django.contrib.auth import hashers
from django.shortcuts import render

from wire.database import release_connection

THREADS = min(4, max(1, (os.cpu_count() or 1) - 1))
MAX_WAITING = 100

_threads = ThreadPoolExecutor(THREADS, "hashing")
_places = threading.BoundedSemaphore(MAX_WAITING)


class QueuedHasher(hashers.PBKDF2PasswordHasher):
    """Django's own hash, under its own name. Checking a password also comes through `encode`."""

    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        if not _places.acquire(blocking=False):
            raise ImmediateHttpResponse(render(context.request, "429.html", status=429))
        try:
            release_connection()
            return _threads.submit(super().encode, password, salt, iterations).result()
        finally:
            _places.release()
