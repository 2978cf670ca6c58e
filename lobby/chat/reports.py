"""Reporting a player to the staff."""

import msgspec
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from accounts import identity
from accounts.models import Player, User
from lobby.chat.quick_phrases import PHRASES
from lobby.matching import finding
from lobby.models import ChatLine, Report, ReportedLine
from wire import text
from wire.database import writing
from wire.limits import Limit
from wire.refusals import Refusal

MAX_DETAILS = 1000
ATTACHED_LINES = 50
REPORTS = Limit("reports", 20, 3600)


class Complaint(msgspec.Struct):
    reason: Report.Reason
    details: str = ""
    table: str | None = None


def report(reporter: Player, player: Player, complaint: Complaint) -> Report:
    identity.of_player(reporter).require_good_standing()
    details = text.one_line(complaint.details)
    if player == reporter:
        raise Refusal("bad_request", _("That is you. Choose another player."))
    text.require_at_most(MAX_DETAILS, details)
    REPORTS.spend(reporter.pk)
    code = finding.code_in(complaint.table or "") or _where_last_heard(reporter, player)
    recent = list(ChatLine.objects.filter(table_code=code).order_by("-pk")[:ATTACHED_LINES])
    # A code alone is no right to hand a table's chat to the staff.
    if not any(reporter.pk in line.audience for line in recent) and not (
        reporter.seats.filter(table__code=code).exists()
    ):
        recent = []
    with writing():
        made = Report.objects.create(
            reporter=reporter,
            player=player,
            name=player.name,
            reason=complaint.reason,
            details=details,
            table_code=code,
        )
        ReportedLine.objects.bulk_create(
            ReportedLine(
                report=made,
                player_id=line.player_id,
                text=line.text or str(PHRASES.get(line.phrase, "")),
                created=line.created,
            )
            for line in reversed(recent)
        )
    return made


def visible_to(staff: User) -> QuerySet[Report]:
    """One of the staff must not learn who has reported them. A superuser has nobody above."""
    reports = Report.objects.all()
    return reports if staff.is_superuser else reports.exclude(player__user=staff)


def mark_handled(report: Report) -> None:
    """A report about a deleted player was kept only until now."""
    stored = Report.objects.filter(pk=report.pk)
    stored.update(handled=True)
    stored.filter(player__erased=True).delete()


def forget(player: Player) -> None:
    """Take a deleted player out of the reports, but for the open ones about them."""
    player.reports.filter(handled=True).delete()
    player.reported_lines.exclude(report__player=player).delete()
    player.reports_made.update(reporter=None)


def _where_last_heard(reporter: Player, player: Player) -> str:
    lines = player.chat_lines.order_by("-pk")[: 4 * ATTACHED_LINES]
    return next((line.table_code for line in lines if reporter.pk in line.audience), "")
