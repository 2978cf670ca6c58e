"""The listening socket, and room for the connections that come through it."""

import errno
import resource
import socket
from contextlib import suppress

from django.core.exceptions import ImproperlyConfigured

from ludo_site.hosting.servers import BACKLOG

# 2,500 tables of 4 and a full lobby.
FILES_NEEDED = 10_240
# macOS calls its limit infinite, but refuses more than the last of these.
FILES_WANTED = (1_048_576, 65_536, 10_240)
STALLED_SECONDS = 60


def listen(host: str, port: int) -> socket.socket:
    host = host.strip().strip("[]")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    if not 0 <= port <= 65535:
        raise ImproperlyConfigured(f"There is no port {port}. Give --port a number up to 65535.")
    try:
        listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
    except (OSError, TypeError) as error:  # TypeError: a name that can't be encoded
        raise ImproperlyConfigured(_explain(error, host, port)) from error
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Connections inherit this: Linux drops those that take nothing of what we send.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, STALLED_SECONDS * 1000)
    return listener


def _explain(error: Exception, host: str, port: int) -> str:
    match getattr(error, "errno", None):
        case errno.EADDRINUSE:
            return f"Port {port} is in use. Choose another: --port 8123, or make run PORT=8123."
        case errno.EACCES:
            return f"Only root may use port {port}. Choose one above 1023, such as --port 8000."
    return (
        f"Cannot listen on {host!r}. Give --host one of this machine's addresses, "
        "127.0.0.1 for this machine alone, or 0.0.0.0 for the whole network."
    )


def raise_file_limit() -> int:
    """Each connection is an open file, and the usual limit is 1,024. Returns the new limit."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in FILES_WANTED:
        limit = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if limit > soft:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
                return limit
    return soft
