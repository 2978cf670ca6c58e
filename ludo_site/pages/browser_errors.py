"""Faults that browsers report: grouped, bounded, and with nothing secret left in them."""

import hashlib
import re
from datetime import datetime, timedelta
from typing import Literal
from urllib.parse import unquote

import msgspec
from django.conf import settings
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve
from django.utils import timezone

from ludo_site.models import BrowserError
from wire import addresses, api, background, database, parsing
from wire.database import writing
from wire.limits import Limit
from wire.text import one_line

MAX_BYTES = 8 * 1024
MAX_ROWS = 500
KEPT = timedelta(days=30)
REPORTS = Limit("browser-errors", 30, 60)

# A whole URL or a path on its own, and a script's line and column after it.
ADDRESS = re.compile(
    r"""(?:\b[a-z-]{2,20}://[^/\s"'()]*|(?<![\w/])(?=/\w))"""
    r"""(?P<path>[^\s"'()?\#:]*)[^\s"'()]*?(?P<place>(?::\d+){0,2})(?=[\s"'()]|$)"""
)
FILE_HASH = re.compile(r"\.[0-9a-f]{12}(?=\.\w+$)")


class Report(msgspec.Struct):
    kind: Literal["error", "rejection", "script"]
    message: str
    source: str = ""
    stack: str = ""
    page: str = ""


def receive(request: HttpRequest) -> HttpResponse:
    # A page whose script failed has no CSRF token. Other sites can't send JSON unasked.
    if request.content_type != "application/json":
        raise parsing.malformed("Content-Type: application/json only")
    REPORTS.spend(addresses.of_request(request))
    report = api.body(request, Report)
    if len(request.body) > MAX_BYTES:
        raise parsing.too_large(MAX_BYTES)
    store(report, request.headers.get("User-Agent", ""))
    return api.answer()


def store(report: Report, browser: str) -> None:
    secrets = [part for part in _arguments(report.page).values() if len(part) > 3]

    def clean(text: str) -> str:
        text = ADDRESS.sub(lambda found: _route(found["path"]) + found["place"], one_line(text))
        for secret in secrets:
            text = re.sub(re.escape(secret), "…", text, flags=re.IGNORECASE)
        return text

    message, source = clean(report.message)[:500], clean(report.source)[:300]
    fault = f"{report.kind} {re.sub(r'[0-9]+', '0', message)} {source}"
    now = timezone.now()
    latest = {
        "message": message,
        "stack": "\n".join(map(clean, report.stack.splitlines()))[:4000],
        "page": clean(report.page)[:200] if report.page.startswith("/") else "",
        "browser": one_line(browser)[:300],
        "last_seen": now,
        "handled": False,
    }
    with writing():
        _, new = BrowserError.objects.update_or_create(
            fingerprint=hashlib.sha256(fault.encode()).hexdigest(),
            defaults={**latest, "count": F("count") + 1},
            create_defaults={**latest, "kind": report.kind, "source": source},
        )
        if new:
            # A flood of one-offs pushes out other one-offs, not the faults that many have met.
            spare = BrowserError.objects.exclude(last_seen=now)
            spare = spare.order_by("handled", "-count", "-last_seen")[MAX_ROWS - 1 :]
            BrowserError.objects.filter(pk__in=list(spare.values_list("pk", flat=True))).delete()


def _arguments(path: str) -> dict[str, str]:
    try:
        captured = resolve(unquote(path)).captured_kwargs  # type: ignore[attr-defined]
    except Resolver404:
        return {}
    return {name: str(value) for name, value in captured.items()}


def _route(path: str) -> str:
    """The kind of page at a path, without the table code, game id or reset key in it."""
    if path.startswith(settings.STATIC_URL):
        return FILE_HASH.sub("", path)
    try:
        route = resolve(unquote(path)).route
    except Resolver404:
        return "/…" if path else ""
    return "/" + re.sub(r"\(\?P(<\w+>)[^)]*\)", r"\1", route).strip("^$")


def forget_old(now: datetime) -> None:
    with writing():
        BrowserError.objects.filter(last_seen__lt=now - KEPT).delete()


@background.every(3600)
async def _hourly() -> None:
    await database.run(forget_old, timezone.now())
