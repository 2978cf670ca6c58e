"""Codes as CSV, with nothing in it that a spreadsheet would run."""

import csv
import io
import re
from datetime import datetime

from django.db.models import Prefetch, QuerySet

from accounts.beta import codes
from accounts.models import Admission, BetaCode

HEADINGS = ("code", "link", "label", "gates", "uses", "used", "expires", "state", "used by")
# Where the decimal mark is a comma, a spreadsheet starts a new cell after each semicolon.
FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[\s"]*[-=+@＝＋－＠])""")


def with_holders(chosen: QuerySet[BetaCode]) -> QuerySet[BetaCode]:
    admissions = Admission.objects.select_related("player").order_by("pk")
    return chosen.prefetch_related(None).prefetch_related(Prefetch("admissions", admissions))


def holders(code: BetaCode) -> str:
    return ", ".join(f"{each.player} #{each.player_id}" for each in code.admissions.all())


def as_csv(chosen: QuerySet[BetaCode], site_url: str) -> str:
    # Without the byte order mark, Excel reads UTF-8 as the local code page.
    sheet = io.StringIO()
    sheet.write("\ufeff")
    writer = csv.writer(sheet, quoting=csv.QUOTE_ALL)
    writer.writerow(HEADINGS)
    for code in with_holders(chosen).order_by("pk"):
        cells = (
            *(code, site_url + codes.path(code.code), code.label),
            *(" ".join(code.gates), code.uses, code.used, moment(code.expires)),
            *(code.state, holders(code)),
        )
        writer.writerow(FORMULA.sub(r"\1'", str(cell)) for cell in cells)
    return sheet.getvalue()


def moment(when: datetime | None) -> str:
    return f"{when:%Y-%m-%d %H:%M} UTC" if when else ""
