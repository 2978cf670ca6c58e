"""The ASGI application: pages, the API and the sockets."""

import os
from typing import Any

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ludo_site.settings")
pages = get_asgi_application()

from ludo_site.hosting import body_limit, metrics, proxies  # noqa: E402
from ludo_site.routing import sockets  # noqa: E402
from wire import background, request_queue  # noqa: E402

http = metrics.CountedResponses(request_queue.QueuedRequests(body_limit.BoundedBodies(pages)))
router = ProtocolTypeRouter({"http": http, "websocket": sockets})


async def application(scope: Any, receive: Any, send: Any) -> None:
    # For servers that `ludo serve` didn't start.
    background.start()
    await router(proxies.resolve(scope), receive, send)
