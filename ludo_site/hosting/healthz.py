"""`/healthz`: do the database and the channel layer answer?"""

import asyncio

from channels.layers import get_channel_layer
from django.db import connection
from django.http import HttpRequest, JsonResponse

from wire import database

PATIENCE_SECONDS = 3


def _query() -> None:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")


async def _publish() -> None:
    layer = get_channel_layer()
    assert layer is not None
    await layer.group_send("healthz", {"type": "healthz"})


async def probe() -> dict[str, bool]:
    answers = await asyncio.gather(
        asyncio.wait_for(database.run(_query), PATIENCE_SECONDS),
        asyncio.wait_for(_publish(), PATIENCE_SECONDS),
        return_exceptions=True,
    )
    return {"database": answers[0] is None, "channel_layer": answers[1] is None}


async def view(request: HttpRequest) -> JsonResponse:
    parts = await probe()
    status = 200 if all(parts.values()) else 503
    return JsonResponse(parts, status=status, headers={"Cache-Control": "no-store"})
