"""What the server clears away by itself. Finished games stay."""

import time
from datetime import datetime, timedelta

from django.contrib.sessions.models import Session
from django.db.models import Exists, ForeignObjectRel, OuterRef, Q
from django.utils import timezone

from accounts.models import Player
from lobby import challenges, departures, editing
from lobby.draft import Draft
from lobby.models import OVER, PLAYING, WAITING, ChatLine, Seat, Table
from wire import background, database, health
from wire.database import writing

PUBLIC_SEAT_WAITS = timedelta(seconds=25)
READY_WITHIN = timedelta(seconds=30)
PUBLIC_GAME_WAITS = timedelta(days=1)
PRIVATE_GAME_WAITS = timedelta(days=30)
PRIVATE_TABLE_WAITS = timedelta(days=7)
CHAT_IS_KEPT = timedelta(days=30)
GUEST_IS_KEPT = timedelta(days=366)
"""A day longer than their cookie."""

_started = time.time()


def free_dead_seats(now: datetime) -> None:
    """At public tables between games, unseat those who have gone or won't get ready."""
    gone = Seat.objects.filter(
        table__private=False,
        table__status__in=[WAITING, OVER],
        left=False,
        offline_since__lt=now - PUBLIC_SEAT_WAITS,
    )
    slow = Q(private=False, status=WAITING, full_since__lt=now - READY_WITHIN)
    for tables in (Table.objects.filter(seats__in=gone), Table.objects.filter(slow)):
        editing.edit_each(tables, _unseat, now)


def _unseat(draft: Draft, now: datetime) -> None:
    table = draft.table
    if table.private or table.status == PLAYING:
        return
    overdue = table.full_since is not None and table.full_since < now - READY_WITHIN

    def is_dead(seat: Seat) -> bool:
        gone = seat.offline_since is not None and seat.offline_since < now - PUBLIC_SEAT_WAITS
        return gone or (overdue and not seat.level and not seat.seed)

    draft.drop(is_dead)


def clear_deserted_tables(now: datetime) -> None:
    playing = Q(status=PLAYING)
    deserted = (
        (playing & Q(private=False, empty_since__lt=now - PUBLIC_GAME_WAITS))
        | (playing & Q(private=True, empty_since__lt=now - PRIVATE_GAME_WAITS))
        | (~playing & Q(empty_since__lt=now - PRIVATE_TABLE_WAITS))
    )

    def close(draft: Draft) -> None:
        # Asked again under the lock: someone may have come back just now.
        if Table.objects.filter(deserted, pk=draft.table.pk).exists():
            departures.close(draft)

    editing.edit_each(Table.objects.filter(deserted), close)


def clear_old_rows(now: datetime) -> None:
    with writing():
        ChatLine.objects.filter(created__lt=now - CHAT_IS_KEPT).delete()
        Session.objects.filter(expire_date__lt=now).delete()
    unused = Player.objects.filter(user=None, last_seen__lt=now - GUEST_IS_KEPT)
    for relation in Player._meta.get_fields():
        if isinstance(relation, ForeignObjectRel) and relation.name != "relations":
            rows = relation.related_model._base_manager
            unused = unused.exclude(Exists(rows.filter(**{relation.field.name: OuterRef("pk")})))
    with writing():
        Player.objects.filter(pk__in=list(unused.values_list("pk", flat=True)[:5000])).delete()


@background.every(2)
async def _often() -> None:
    await database.run(challenges.expire, timezone.now())
    # After a restart or an outage, everyone gets their full time to come back.
    lately = time.time() - PUBLIC_SEAT_WAITS.total_seconds()
    if _started < lately and not health.trouble_since(lately):
        await database.run(free_dead_seats, timezone.now())


@background.every(600)
async def _seldom() -> None:
    await database.run(clear_deserted_tables, timezone.now())
    await database.run(clear_old_rows, timezone.now())
