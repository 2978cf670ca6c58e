"""Sending a mail while its visitor waits, so that the page can say how it went."""

import threading

from django.core.mail import EmailMessage

from wire.database import release_connection

MAX_AT_ONCE = 50

_places = threading.BoundedSemaphore(MAX_AT_ONCE)


class TooManyWaiting(OSError):
    """The mail server has yet to take the mails before this one."""


def send(message: EmailMessage) -> None:
    """Raises OSError, as SMTP does. A server that stalls holds this request, and nothing else."""
    if not _places.acquire(blocking=False):
        raise TooManyWaiting
    try:
        release_connection()
        message.send()
    finally:
        _places.release()
