"""The admin's first page. Each list is cut short, so its cost doesn't grow with the site."""

from typing import Any

from asgiref.sync import async_to_sync
from django.conf import settings
from django.db import connection
from django.db.models import Count, F, Prefetch, QuerySet
from django.utils import timezone

from accounts import gates
from accounts.beta import codes
from accounts.models import Admission, BetaCode, Gate, Player, User
from games import catalogue
from lobby.chat import reports
from lobby.models import (
    OVER,
    PLAYING,
    WAITING,
    Online,
    Report,
    ReportedLine,
    Seat,
    Table,
    Tournament,
)
from lobby.presence import leases
from ludo_site.hosting import healthz
from ludo_site.models import BrowserError, Feedback
from ludo_site.pages import notices
from ludo_site.staff.base import links
from ludo_site.staff.overview import charts

SHOWN = 5
CHAT_LINES = 12


def context(staff: User | None = None) -> dict[str, Any]:
    daily, dice = charts.up_to(timezone.now().date())
    return {
        "online": _online(),
        "waiting": _tables(WAITING),
        "running": _tables(PLAYING),
        "tournaments": _tournaments(),
        "notices": notices.showing().count(),
        "health": _health(),
        "daily": daily,
        "dice": dice,
        **_to_do(reports.visible_to(staff) if staff else Report.objects.all()),
        **_beta(),
    }


def _online() -> dict[str, Any]:
    online = Player.objects.filter(pk__in=Online.objects.values("player"))
    shown = list(online.order_by("-pk")[:SHOWN])
    seats = Seat.objects.filter(player__in=shown, left=False, offline_since=None)
    seats = seats.exclude(table__status=OVER).select_related("table")
    tables = {seat.player_id: links.watch(seat.table) for seat in seats}
    return {"count": online.count(), "rows": [(each, tables.get(each.pk)) for each in shown]}


def _tables(status: str) -> dict[str, Any]:
    tables = Table.objects.filter(status=status)
    seats = Prefetch("seats", Seat.objects.filter(left=False).select_related("player"))
    # Those with someone at them first.
    shown = tables.order_by(F("empty_since").desc(nulls_first=True), "-pk").prefetch_related(seats)
    rows = [
        {
            "table": table,
            "variant": catalogue.variant_name(table.variant),
            "seated": links.joined(map(links.sitter, table.seats.all())),
            "watch": links.watch(table),
        }
        for table in shown[:SHOWN]
    ]
    return {**tables.aggregate(count=Count("pk"), empty=Count("empty_since")), "rows": rows}


def _tournaments() -> dict[str, Any]:
    unfinished = Tournament.objects.exclude(status=OVER)
    return {"count": unfinished.count(), "rows": unfinished.order_by("-changed")[:SHOWN]}


def _health() -> dict[str, Any]:
    return {
        **async_to_sync(healthz.probe)(),
        "database_name": connection.display_name,
        "layer_name": "Redis" if settings.REDIS_URL else "in memory",
        "processes": len(leases.alive()),
    }


def _to_do(visible: QuerySet[Report]) -> dict[str, Any]:
    newest = ReportedLine.objects.select_related("player").order_by("-pk")[:CHAT_LINES]
    lines = Prefetch("lines", newest, to_attr="last_lines")
    visible = visible.select_related("player", "reporter").prefetch_related(lines)
    lists: dict[str, Any] = {
        "reports": visible.order_by("pk"),
        "feedback": Feedback.objects.select_related("player").order_by("pk"),
        "errors": BrowserError.objects.order_by("-count", "-last_seen"),
    }
    found = {name: rows.filter(handled=False) for name, rows in lists.items()}
    to_do = {name: {"count": rows.count(), "rows": rows[:SHOWN]} for name, rows in found.items()}
    return {**to_do, "to_do": sum(each["count"] for each in to_do.values())}


def _beta() -> dict[str, Any]:
    shut = gates.closed()
    testers = Admission.objects.filter(code__revoked=False, player__merged_into=None)
    return {
        "gates": [Gate(name, closed=name in shut) for name in Gate.Name.values],
        "codes": {
            **BetaCode.objects.aggregate(
                count=Count("pk"), valid=Count("pk", filter=codes.valid())
            ),
            "testers": testers.values("player").distinct().count(),
            "rows": BetaCode.objects.order_by("-pk")[:SHOWN],
        },
    }
