"""What waits for the staff: reports about players, testers' feedback and browsers' errors."""

from typing import Any, TypeVar

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import Truncator

from lobby.chat import reports
from lobby.models import Report, Table
from ludo_site.models import BrowserError, Feedback
from ludo_site.staff.base import acts, audit_trail, filters, links
from ludo_site.staff.base.read_only import Deletable
from wire.database import writing

Item = TypeVar("Item", Report, Feedback, BrowserError)


class MarkHandled(acts.Act[Report | Feedback | BrowserError]):
    slug, label = "handle", "Mark as handled"
    explanation = (
        "It leaves the dashboard, and stays in its list. A report on a deleted player is deleted."
    )

    def obstacle(self) -> str:
        return "That is handled already." if self.subject.handled else ""

    def perform(self) -> str:
        if isinstance(self.subject, Report):
            reports.mark_handled(self.subject)
        else:
            self.subject.handled = True
            self.subject.save(update_fields=["handled"])
        return "Marked as handled."

    def done(self, message: str) -> HttpResponse:
        self.back = reverse("admin:index") + "#to-do"
        return super().done(message)


class Reopen(acts.Act[Report | Feedback | BrowserError]):
    slug, label = "reopen", "Reopen"
    explanation = "It goes back on the dashboard."

    def obstacle(self) -> str:
        return "" if self.subject.handled else "That is open already."

    def perform(self) -> str:
        self.subject.handled = False
        self.subject.save(update_fields=["handled"])
        return "Reopened."


class ToDo(Deletable[Item]):
    actions = ["mark_handled"]
    list_filter = ["handled"]
    lookups = frozenset({"handled__exact"})
    offers = (MarkHandled, Reopen)

    @admin.action(description="Mark as handled")
    def mark_handled(self, request: HttpRequest, chosen: QuerySet[Item]) -> None:
        with writing():
            items = list(chosen.filter(handled=False))
            for item in items:
                audit_trail.record(
                    acts.staff_of(request), item, MarkHandled(request, item).perform()
                )
        self.message_user(request, f"Marked {len(items)} as handled.")


def _table(code: str) -> str:
    table = Table.objects.filter(code=code).first()
    return links.to(table) if table else f"{code} (closed)" if code else "-"


@admin.register(Report)
class ReportAdmin(ToDo[Report]):
    change_form_template = "admin/report.html"
    fields = ["about", "by", "reason", "in_their_words", "table", "created", "handled"]
    list_display = ["id", "about", "reason", "by", "created", "handled"]
    list_select_related = ["player", "reporter"]
    list_filter = [filters.by_player(lambda ids: Q(player__in=ids)), "handled"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        return super().get_queryset(request) & reports.visible_to(acts.staff_of(request))

    def details(self, row: Report) -> dict[str, Any]:
        return {"lines": row.lines.select_related("player"), "report": row}

    def about(self, report: Report) -> str:
        then = links.to(report.player, report.shown_name)
        if report.player.erased:
            return format_html("{} (since deleted)", then)
        if report.shown_name != report.player.shown_name:
            return format_html("{} (now <bdi>{}</bdi>)", then, report.player)
        return then

    def by(self, report: Report) -> str:
        return links.to(report.reporter) if report.reporter else "a deleted player"

    def in_their_words(self, report: Report) -> str:
        return format_html("<bdi>{}</bdi>", report.details or "-")

    def table(self, report: Report) -> str:
        return _table(report.table_code)


@admin.register(Feedback)
class FeedbackAdmin(ToDo[Feedback]):
    fields = ["by", "text", "table", "position", "created", "handled"]
    list_display = ["opening", "by", "table_code", "created", "handled"]
    list_select_related = ["player"]
    search_fields = ["text"]

    @admin.display(description="Text")
    def opening(self, feedback: Feedback) -> str:
        return Truncator(feedback.text).chars(100)

    def by(self, feedback: Feedback) -> str:
        return links.to(feedback.player)

    def table(self, feedback: Feedback) -> str:
        return _table(feedback.table_code)


@admin.register(BrowserError)
class BrowserErrorAdmin(ToDo[BrowserError]):
    fields = [
        *("message", "kind", "source", "trace", "page", "browser"),
        *("count", "first_seen", "last_seen", "handled"),
    ]
    list_display = ["__str__", "source", "page", "count", "last_seen", "handled"]
    ordering = ["-last_seen"]
    search_fields = ["message", "source", "page"]

    @admin.display(description="Stack")
    def trace(self, error: BrowserError) -> str:
        return format_html("<pre>{}</pre>", error.stack)
