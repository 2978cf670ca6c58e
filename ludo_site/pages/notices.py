"""The staff's notices, as visitors get them: with each page, and on their sockets."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from ludo_site.models import Notice
from wire.api import answer

MOST_SHOWN = 3


def showing() -> QuerySet[Notice]:
    return Notice.objects.filter(expires__gt=timezone.now())


def describe(notice: Notice) -> dict[str, Any]:
    left = (notice.expires - timezone.now()).total_seconds()
    return {"id": notice.pk, "text": notice.text, "ms_left": max(0, round(left * 1000))}


def current() -> list[dict[str, Any]]:
    return sorted(map(describe, showing()), key=lambda notice: notice["id"])


def read(request: HttpRequest) -> HttpResponse:
    return answer({"notices": current()})
