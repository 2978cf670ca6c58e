"""Tables as lists show them. The number of queries doesn't grow with the number of tables."""

from datetime import timedelta
from typing import Any

from django.db.models import Prefetch, QuerySet
from django.urls import reverse
from django.utils import timezone

from accounts.identity import Identity
from games import log
from games.records import record
from lobby.models import OVER, PLAYING, WAITING, Seat, Table, game_options
from lobby.tables import admission, colours, faces
from lobby.tables.admission import Access

MAX_WAITING = 200
MAX_RUNNING = 30
MAX_OWN = 20
LISTED_WHILE_EMPTY = timedelta(seconds=25)


def _tables() -> QuerySet[Table]:
    seats = Seat.objects.select_related("player")
    return Table.objects.prefetch_related(Prefetch("seats", seats)).order_by("-pk")


def waiting() -> QuerySet[Table]:
    """Public tables with a free seat and someone there, newest first."""
    tables = _tables().filter(private=False, status=WAITING, full_since=None)
    return tables.exclude(empty_since__lt=timezone.now() - LISTED_WHILE_EMPTY)


def running() -> QuerySet[Table]:
    return _tables().filter(private=False, status=PLAYING, empty_since=None)


def people(table: Table) -> frozenset[int]:
    return frozenset(seat.player_id for seat in _occupied(table) if seat.player_id)


def _occupied(table: Table) -> list[Seat]:
    return [seat for seat in table.seats.all() if not seat.left]


def url(code: str) -> str:
    return reverse("table", args=[code])


def describe(table: Table) -> dict[str, Any]:
    seats, paints = [], colours.in_play(list(table.seats.all()))
    avatars = faces.of(list(table.seats.all()))
    for seat in _occupied(table):
        name, label = record.naming(seat.player, seat.local_name)
        seats.append(
            {
                "player": str(seat.player_id) if seat.player_id else None,
                "name": name,
                "label": label,
                "avatar": avatars[seat.pk],
                "level": seat.level or None,
                "guest": seat.player is not None and seat.player.is_guest,
                "local": seat.local,
                "colour": colours.of(seat, paints),
                "team": seat.team,
            }
        )
    return {
        "code": table.code,
        "status": table.status,
        **game_options(table),
        "private": table.private,
        "turn_seconds": None if table.timer_off else table.turn_seconds,
        "seats": seats,
    }


def open_to(who: Identity) -> list[dict[str, Any]]:
    return [
        describe(table)
        for table in waiting()[:MAX_WAITING]
        if admission.access(who, people(table)) is not Access.HIDDEN
    ]


def own(player: int) -> list[dict[str, Any]]:
    """Where the player waits or is still playing."""
    seats = Seat.objects.filter(player=player, left=False, out="")
    tables = _tables().filter(pk__in=seats.values("table")).exclude(status=OVER)
    listed = []
    for table in tables.select_related("game")[:MAX_OWN]:
        turn = log.head_of(table.game).position.turn if table.game else None
        mine = [s.number for s in _occupied(table) if s.player_id == player and not s.out]
        my_turn = turn is not None and turn in mine
        listed.append({**describe(table), "url": url(table.code), "my_turn": my_turn})
    return listed
