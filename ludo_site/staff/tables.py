from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from lobby.matching import finding
from lobby.models import ChatLine, Seat, Table
from lobby.tables import departures, editing
from ludo_site.staff.base import links
from ludo_site.staff.base.acts import Act
from ludo_site.staff.base.read_only import Records
from ludo_site.staff.people import players

RECENT_LINES = 100


class CloseTable(Act[Table]):
    slug, label, harsh = "close", "Close the table", True
    explanation = "Everyone is sent away. A running game is abandoned, and counts for no rating."

    def perform(self) -> str:
        editing.edit(self.subject.code, departures.close)
        return "Closed the table."

    def done(self, message: str) -> Any:
        self.back = reverse("admin:lobby_table_changelist")
        return super().done(message)


@admin.register(Table)
class TableAdmin(Records[Table]):
    change_form_template = "admin/table.html"
    # Each is named, since the table also holds the dice seed of its present or next game.
    fields = ["status", "rules", "private", "seated", "its_game", "created", "empty_since", "watch"]
    list_display = ["code", "status", "rules", "seated", "private", "created", "watch"]
    list_filter = ["status", "private"]
    lookups = frozenset({"status__exact", "private__exact"})
    offers = (CloseTable,)
    search_fields = ["code"]
    search_help_text = "A table's code or link, or a player's name."

    def get_queryset(self, request: HttpRequest) -> QuerySet[Table]:
        return super().get_queryset(request).prefetch_related("seats__player")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Table], search_term: str
    ) -> tuple[QuerySet[Table], bool]:
        if search_term:
            seats = Seat.objects.filter(player__in=players.matching(search_term))
            wanted = Q(code=finding.code_in(search_term)) | Q(pk__in=seats.values("table"))
            queryset = queryset.filter(wanted)
        return queryset, False

    def details(self, row: Table) -> dict[str, Any]:
        lines = ChatLine.objects.filter(table_code=row.code).select_related("player")
        return {"lines": list(lines.order_by("-pk")[:RECENT_LINES])[::-1]}

    def rules(self, table: Table) -> str:
        return links.rules(table) + (f", {table.minutes} min" if table.minutes else "")

    def seated(self, table: Table) -> str:
        return links.joined(
            links.noted(seat, seat.colour, "" if seat.team is None else f"team {seat.team + 1}")
            for seat in table.seats.all()
            if not seat.left
        )

    @admin.display(description="Game")
    def its_game(self, table: Table) -> str:
        return links.to(table.game)

    def watch(self, table: Table) -> str:
        return format_html('<a href="{}">Watch</a>', links.watch(table))
