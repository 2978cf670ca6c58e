"""What the server clears away by itself. Finished games stay."""

import time
from datetime import datetime, timedelta
from typing import Any

from django.contrib.sessions.models import Session
from django.db.models import Exists, F, ForeignObjectRel, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import Player
from lobby.matching import challenges
from lobby.models import OVER, PLAYING, WAITING, ChatLine, EndedChallenge, LostSeat, Seat, Table
from lobby.tables import departures, editing, lost_seats
from lobby.tables.draft import Draft
from lobby.tournaments import endings
from wire import background, database, outages
from wire.database import writing

PUBLIC_SEAT_WAITS = timedelta(seconds=25)
READY_WITHIN = timedelta(seconds=30)
PUBLIC_TABLE_WAITS = timedelta(hours=1)
PUBLIC_GAME_WAITS = timedelta(days=1)
PRIVATE_GAME_WAITS = timedelta(days=30)
PRIVATE_TABLE_WAITS = timedelta(days=7)
CHAT_IS_KEPT = timedelta(days=30)
LOST_SEAT_IS_KEPT = timedelta(days=30)
ENDED_CHALLENGE_IS_KEPT = timedelta(hours=1)
GUEST_IS_KEPT = timedelta(days=366)
"""A day longer than their cookie."""
GO_WITH_A_GUEST = ("relations", "puzzle_answers")
"""Any other row that refers to a guest keeps them."""
BATCH = 100
"""Rows deleted in one transaction. On SQLite every game waits for it."""

_started = time.time()


def free_dead_seats(now: datetime) -> None:
    """At public tables between games, unseat those who have gone or won't get ready."""
    gone = Seat.objects.filter(
        table__private=False,
        table__status__in=[WAITING, OVER],
        left=False,
        offline_since__lt=now - PUBLIC_SEAT_WAITS,
    ).exclude(player=F("table__host"), table__status=WAITING, table__empty_since__isnull=False)
    slow = Q(private=False, status=WAITING, full_since__lt=now - READY_WITHIN)
    for tables in (Table.objects.filter(seats__in=gone), Table.objects.filter(slow)):
        editing.edit_each(tables, _unseat, now)


def _unseat(draft: Draft, now: datetime) -> None:
    table = draft.table
    if table.private or table.status == PLAYING:
        return
    overdue = table.full_since is not None and table.full_since < now - READY_WITHIN

    # With nobody there the table is out of the lobby, so it can wait for its host.
    waits_for = table.host_id if table.status == WAITING and table.empty_since else None

    def is_dead(seat: Seat) -> bool:
        if waits_for and seat.player_id == waits_for:
            return False
        gone = seat.offline_since is not None and seat.offline_since < now - PUBLIC_SEAT_WAITS
        return gone or (overdue and not seat.level and not seat.seed)

    lost_seats.free(draft, [seat for seat in draft.occupied if is_dead(seat)], "away")


def clear_deserted_tables(now: datetime) -> None:
    playing = Q(status=PLAYING)
    deserted = (
        (playing & Q(private=False, empty_since__lt=now - PUBLIC_GAME_WAITS))
        | (playing & Q(private=True, empty_since__lt=now - PRIVATE_GAME_WAITS))
        | (~playing & Q(private=False, empty_since__lt=now - PUBLIC_TABLE_WAITS))
        | (~playing & Q(empty_since__lt=now - PRIVATE_TABLE_WAITS))
    )

    def close(draft: Draft) -> None:
        # Asked again under the lock: someone may have come back just now.
        if Table.objects.filter(deserted, pk=draft.table.pk).exists():
            departures.close(draft, "deserted")

    editing.edit_each(Table.objects.filter(deserted), close)


def clear_old_rows(now: datetime) -> None:
    _delete(ChatLine.objects.filter(created__lt=now - CHAT_IS_KEPT))
    _delete(LostSeat.objects.filter(created__lt=now - LOST_SEAT_IS_KEPT))
    _delete(EndedChallenge.objects.filter(created__lt=now - ENDED_CHALLENGE_IS_KEPT))
    _delete(Session.objects.filter(expire_date__lt=now))
    unused = Player.objects.filter(user=None, last_seen__lt=now - GUEST_IS_KEPT)
    for relation in Player._meta.get_fields():
        if isinstance(relation, ForeignObjectRel) and relation.name not in GO_WITH_A_GUEST:
            rows = relation.related_model._base_manager
            unused = unused.exclude(Exists(rows.filter(**{relation.field.name: OuterRef("pk")})))
    _delete(unused)


def _delete(rows: QuerySet[Any]) -> None:
    """The search takes no lock, and the deleting takes it for a few rows at a time."""
    found = list(rows.values_list("pk", flat=True))
    for start in range(0, len(found), BATCH):
        with writing():
            rows.filter(pk__in=found[start : start + BATCH]).delete()
        time.sleep(0)  # Whoever waits for the lock goes first.


@background.every(2)
async def _often() -> None:
    await database.run(challenges.expire, timezone.now())
    # After a restart or an outage, everyone gets their full time to come back.
    lately = time.time() - PUBLIC_SEAT_WAITS.total_seconds()
    if _started < lately and not outages.trouble_since(lately):
        await database.run(free_dead_seats, timezone.now())


@background.every(600)
async def _seldom() -> None:
    await database.run(clear_deserted_tables, timezone.now())
    await database.run(endings.clear_deserted, timezone.now())
    await database.run(clear_old_rows, timezone.now())
