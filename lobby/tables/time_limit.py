"""A game's time limit, which counts only the time in which it could be played.

A killed server can't store when it died. So while the time runs, a process keeps moving the table's
`time_counted` up to now, and a long gap in that is added to `time_up` again, as a pause is.
"""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from games import play
from lobby.models import PLAYING, Table
from lobby.tables import outcomes
from lobby.tables.draft import Draft
from wire.database import writing

COUNT_EVERY_SECONDS = 1
LONGEST_GAP = timedelta(seconds=5)


def start(draft: Draft) -> None:
    table = draft.table
    if table.minutes is not None:
        table.time_up, table.time_counted = draft.now + timedelta(minutes=table.minutes), draft.now


def count(codes: list[str]) -> QuerySet[Table]:
    """Note that these tables are being served. Returns those that need an edit to settle them."""
    now = timezone.now()
    timed = Table.objects.filter(code__in=codes, time_up__isnull=False)
    running = timed.exclude(empty_since__isnull=False, match=None)
    steady = running.filter(time_counted__gte=now - LONGEST_GAP, time_up__gt=now)
    with writing():
        # Whoever holds a row is counting its time, and waiting for several could deadlock.
        unlocked = list(steady.select_for_update(skip_locked=True).values_list("pk", flat=True))
        Table.objects.filter(pk__in=unlocked, time_counted__lt=now).update(time_counted=now)
    return running.exclude(pk__in=steady)


def settle(draft: Draft) -> None:
    """Call it before the pause is settled, since the time up to now passed in the old state."""
    table = draft.table
    if table.status != PLAYING or table.time_up is None or table.time_counted is None:
        return
    passed = draft.now - table.time_counted
    # A tournament's round does not wait for an empty table.
    if (table.empty_since and not table.match_id) or passed > LONGEST_GAP:
        table.time_up += passed
    table.time_counted = draft.now
    if table.time_up <= draft.now:
        outcomes.end(draft, lambda head: play.call(head, draft.now.timestamp(), "timer"))
