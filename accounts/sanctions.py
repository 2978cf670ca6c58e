"""What a banned or silenced player is told."""

import math
import time
from datetime import UTC, datetime

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from wire.refusals import Refusal

FOR_GOOD = datetime(9000, 1, 1, tzinfo=UTC)


class Sanction(Refusal):
    """Says how long is left: a length of time is true in every time zone, unlike a date."""

    def __init__(self, code: str, until: float) -> None:
        banned = _("You have been banned from playing here.")
        silenced = _("The staff have switched chat off for you.")
        super().__init__(code, banned if code == "banned" else silenced)
        self._left = None if until >= FOR_GOOD.timestamp() else until - time.time()
        self.details = {"ms_left": None if self._left is None else math.ceil(self._left * 1000)}

    @property
    def message(self) -> str:
        if self._left is None:
            end = gettext("This has no end date.")
        else:
            end = gettext("Time left: %(time)s.") % {"time": _in_words(self._left)}
        return f"{super().message} {end}"


def _in_words(seconds: float) -> str:
    """Rounded up, unlike Django's `timeuntil`, so that whoever waits that long gets in."""
    hours, minutes = divmod(max(1, math.ceil(seconds / 60)), 60)
    days = 0
    if hours >= 24:
        (days, hours), minutes = divmod(hours + bool(minutes), 24), 0
    parts = (
        (days, ngettext("%(num)d day", "%(num)d days", days)),
        (hours, ngettext("%(num)d hour", "%(num)d hours", hours)),
        (minutes, ngettext("%(num)d minute", "%(num)d minutes", minutes)),
    )
    return gettext(", ").join(words % {"num": count} for count, words in parts if count)
