"""`/metrics`, for Prometheus. docs/monitoring.md lists the figures."""

import asyncio
import time
from collections.abc import Awaitable
from typing import Any

from django.conf import settings
from django.db import Error as DatabaseFault
from django.db.models import Count
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, Counter, Gauge, Histogram, generate_latest

from accounts import sockets
from lobby.live import registry
from lobby.models import OVER, PLAYING, WAITING, Online, Table
from ludo_site.hosting import healthz
from wire import background, database

LAG_PROBE_SECONDS = 0.5

UP = Gauge("ludo_up", "Whether this part answers this process", ["part"])
SOCKETS = Gauge("ludo_sockets", "Open sockets in this process")
ROOMS = Gauge("ludo_rooms", "Tables that this process holds")
TABLES = Gauge("ludo_tables", "Tables on the whole site", ["status"])
ONLINE = Gauge("ludo_players_online", "Players online on the whole site")
RESPONSES = Counter("ludo_http_responses", "Responses from this process", ["status"])
RESPONSE_TIME = Histogram("ludo_http_response_seconds", "From a request to its response")
LAG = Histogram("ludo_loop_lag_seconds", "How late the event loop runs a timer")


async def view(request: HttpRequest) -> HttpResponse:
    if not settings.LUDO_METRICS_TOKEN:
        raise Http404
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not constant_time_compare(token, settings.LUDO_METRICS_TOKEN):
        return HttpResponse(status=401, headers={"WWW-Authenticate": "Bearer"})
    SOCKETS.set(sum(map(len, sockets.connected.values())))
    ROOMS.set(len(registry.held))
    parts = await healthz.probe()
    if parts["database"]:
        try:
            await database.run(_count)
        except DatabaseFault:
            parts["database"] = False
    for part, answers in parts.items():
        UP.labels(part).set(answers)
    headers = {"Cache-Control": "no-store"}
    return HttpResponse(generate_latest(), CONTENT_TYPE_PLAIN_0_0_4, headers=headers)


def _count() -> None:
    tables = dict(Table.objects.values_list("status").annotate(Count("pk")))
    for status in (WAITING, PLAYING, OVER):
        TABLES.labels(status).set(tables.get(status, 0))
    ONLINE.set(Online.objects.values("player").distinct().count())


class CountedResponses:
    def __init__(self, application: Any) -> None:
        self.application = application

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        began = time.monotonic()

        def counted(event: Any) -> Awaitable[None]:
            if event["type"] == "http.response.start":
                RESPONSES.labels(event["status"]).inc()
                RESPONSE_TIME.observe(time.monotonic() - began)
            sending: Awaitable[None] = send(event)
            return sending

        await self.application(scope, receive, counted)


@background.every(0)
async def _measure_lag() -> None:
    due = time.monotonic() + LAG_PROBE_SECONDS
    await asyncio.sleep(LAG_PROBE_SECONDS)
    LAG.observe(max(0, time.monotonic() - due))
