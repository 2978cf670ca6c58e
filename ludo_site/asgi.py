"""The ASGI application: pages, the API and the sockets."""

import os
from contextlib import suppress
from typing import Any

import django
from channels.routing import ProtocolTypeRouter
from django.db import Error as DatabaseFault

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ludo_site.settings")
django.setup(set_prefix=False)

from accounts import own_site  # noqa: E402
from ludo_site.hosting import body_limit, handlers, metrics, proxies  # noqa: E402
from ludo_site.routing import sockets  # noqa: E402
from wire import background, request_queue  # noqa: E402

pages = handlers.Pages()
queued = request_queue.QueuedRequests(body_limit.BoundedBodies(pages))
http = metrics.CountedResponses(handlers.CollectedFiles(queued))
router = ProtocolTypeRouter({"http": http, "websocket": sockets})


async def application(scope: Any, receive: Any, send: Any) -> None:
    # For servers that `ludo serve` didn't start.
    background.start()
    if not own_site.is_read():
        with suppress(DatabaseFault):  # The request then fails in its own way.
            await own_site.refresh()
    await router(proxies.resolve(scope), receive, send)
