"""Codes as CSV, with nothing in it that a spreadsheet would run."""

from datetime import datetime

from django.db.models import Prefetch, QuerySet

from accounts.beta import codes
from accounts.models import Admission, BetaCode
from wire import spreadsheets

HEADINGS = ("code", "link", "label", "gates", "uses", "used", "expires", "state", "used by")
FORMULA = spreadsheets.FORMULA  # Release 1 had it here.


def with_holders(chosen: QuerySet[BetaCode]) -> QuerySet[BetaCode]:
    admissions = Admission.objects.select_related("player").order_by("pk")
    return chosen.prefetch_related(None).prefetch_related(Prefetch("admissions", admissions))


def holders(code: BetaCode) -> str:
    return ", ".join(f"{each.player} #{each.player_id}" for each in code.admissions.all())


def as_csv(chosen: QuerySet[BetaCode], site_url: str) -> str:
    rows = (
        (
            *(code, site_url + codes.path(code.code), code.label),
            *(" ".join(code.gates), code.uses, code.used, moment(code.expires)),
            *(code.state, holders(code)),
        )
        for code in with_holders(chosen).order_by("pk")
    )
    return spreadsheets.as_csv([HEADINGS, *rows])


def moment(when: datetime | None) -> str:
    return f"{when:%Y-%m-%d %H:%M} UTC" if when else ""
