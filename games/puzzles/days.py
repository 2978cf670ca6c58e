"""Which days have a puzzle, and which puzzle. A day is a date in the visitor's own calendar."""

import re
from collections.abc import Collection
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.puzzles.puzzle import shipped
from wire.refusals import Refusal

# Shorter than the round of puzzles, so that no earlier day gives away a coming one.
KEPT_OPEN = timedelta(days=366)


class Days(NamedTuple):
    """The oldest day that is open, and today in the westernmost and easternmost time zones."""

    first: date
    west: date
    east: date

    @classmethod
    def now(cls) -> "Days":
        now = timezone.now()
        west, east = ((now + timedelta(hours=hours)).date() for hours in (-12, 14))
        return cls(west - KEPT_OPEN, west, east)

    def find(self, text: str) -> date:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            with suppress(ValueError):
                if self.first <= (day := date.fromisoformat(text)) <= self.east:
                    return day
        raise Refusal("not_found", _("There is no puzzle for that day."))

    def today(self, claimed: date) -> date:
        """The nearest to this date that is today somewhere."""
        return min(self.east, max(self.west, claimed))


def number_for(day: date, variants: Collection[str]) -> int:
    """The puzzles of these games take turns, in the order in which they are stored."""
    numbers = [number for number, each in enumerate(shipped()) if each.variant in variants]
    return numbers[day.toordinal() % len(numbers)]
