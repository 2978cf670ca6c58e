"""What tournaments do by themselves. It follows from what is stored, so every process may do it."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta

from django.conf import settings
from django.db import Error as DatabaseFault
from django.db.models import Q
from django.utils import timezone

from lobby.live import registry
from lobby.models import BETWEEN, OPEN, PLAYING, WAITING, Table, Tournament
from lobby.tables import editing as table_editing
from lobby.tables import starting
from lobby.tables.draft import Draft
from lobby.tournaments import endings, rounds, tables
from wire import background, database, outages
from wire.refusals import Refusal

RETURN_SECONDS = 20
"""After a restart or an outage, pages get this long to come back before anyone is missed."""
WAITS_FOR_PLAYERS = timedelta(hours=1)

logger = logging.getLogger(__name__)
_lane = database.Lane("tournaments")
_started = time.time()


def direct(now: datetime, steady: bool = True) -> None:
    """Unless the server has been `steady` lately, nobody is taken for missing."""
    due = Q(status__in=[OPEN, BETWEEN], next_round_at__lte=now)
    tournaments = list(Tournament.objects.filter(Q(status=PLAYING) | due))
    playing = [each for each in tournaments if each.status == PLAYING]
    if playing:
        _run_tables(playing, now, steady)
        ended = set(rounds.uncounted().filter(tournament__in=playing).values_list("tournament"))
        for tournament in playing:
            with _failing_alone():
                rounds.carry_out_call(tournament)
                if (tournament.pk,) in ended:
                    rounds.count_results(tournament)
    for tournament in tournaments if steady else ():
        if tournament.next_round_at and tournament.next_round_at <= now:
            with _failing_alone(), suppress(Refusal):  # The staff have ended it just now.
                _begin(tournament, now - tournament.next_round_at)


@contextmanager
def _failing_alone() -> Iterator[None]:
    """A fault in one tournament would come again each second, before the others had their turn."""
    try:
        yield
    except DatabaseFault:
        raise
    except Exception:
        logger.exception("A tournament could not go on")


def _run_tables(tournaments: list[Tournament], now: datetime, steady: bool) -> None:
    theirs = Table.objects.filter(match__tournament__in=tournaments)
    # No room counts the time of a table that nobody is at.
    empty = theirs.filter(time_up__isnull=False, empty_since__isnull=False)
    if codes := list(empty.values_list("code", flat=True)):
        registry.count_playing_time(codes)
    if steady:
        overdue = theirs.filter(status=WAITING, match__starts_by__lte=now)
        table_editing.edit_each(
            overdue.filter(empty_since=None), starting.start_without_the_missing
        )
        # A table that nobody came to stays open for as long as the round has other games.
        in_use = theirs.filter(Q(status=PLAYING) | Q(status=WAITING, empty_since=None))
        unused = overdue.exclude(match__tournament__in=in_use.values("match__tournament"))
        table_editing.edit_each(unused, _close_if_empty)


def _close_if_empty(draft: Draft) -> None:
    if draft.table.status == WAITING and draft.table.empty_since:
        tables.call(draft)


def _begin(tournament: Tournament, late_by: timedelta) -> None:
    try:
        rounds.begin(tournament, tournament.round + 1)
    except rounds.TooFew:
        if tournament.round or late_by > WAITS_FOR_PLAYERS:
            endings.end(tournament.code)


@background.every(1)
async def _direct() -> None:
    lately = time.time() - min(RETURN_SECONDS, settings.LUDO_ARRIVAL_SECONDS)
    steady = _started < lately and not outages.trouble_since(lately)
    await _lane(direct, timezone.now(), steady)
