"""Who is online at a table, and the pause while nobody is."""

from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.dispatch import Signal
from django.utils.translation import gettext_lazy as _

from lobby.models import PLAYING, Attendance, Seat
from lobby.tables.draft import Draft
from wire import background, bus
from wire.refusals import Refusal

RELOAD = timedelta(seconds=15)
"""A table that was empty for no longer than this has not paused: its countdowns go on."""

disconnected = Signal()
"""A player has gone offline in the middle of their game."""


def record(draft: Draft, players: list[int], strangers: int) -> None:
    """These have a socket at the table in this process."""
    forget_the_dead(draft)
    own = next((row for row in draft.attendance if row.process == background.PROCESS), None)
    if own and (own.players, own.strangers) == (players, strangers):
        return
    # A new row for the old: many tables can share a DELETE and an INSERT, but not an UPDATE.
    draft.attendance = [row for row in draft.attendance if row is not own]
    if players or strangers:
        own = Attendance(process=background.PROCESS, players=players, strangers=strangers)
        draft.attendance.append(own)


def announce(code: str, event: bus.Event) -> None:
    """Tell the processes at a table that is not locked. One that comes later must read it."""
    rows = Attendance.objects.filter(table__code=code).values_list("process", flat=True)
    transaction.on_commit(lambda: bus.publish(event, list(rows) if settings.REDIS_URL else ()))


def forget_the_dead(draft: Draft) -> None:
    if all(row.process == background.PROCESS for row in draft.attendance):
        return
    holders = draft.lease_holders()
    if any(row.process not in holders for row in draft.attendance):
        draft.attendance = [row for row in draft.attendance if row.process in holders]
        give_time_back(draft)


def give_time_back(draft: Draft) -> None:
    """Start every deadline afresh: the time that has passed was the server's doing."""
    draft.table.resumed = draft.now


def require_long_gone(draft: Draft, seat: Seat) -> None:
    away = draft.now - (seat.offline_since or draft.now)
    if away.total_seconds() < settings.LUDO_RECONNECT_SECONDS:
        raise Refusal("not_now", _("That player still has time to come back."))


def settle(draft: Draft) -> None:
    table, present = draft.table, draft.present
    dropped = set()
    for seat in draft.seats:
        if seat.player_id in present and not seat.left:
            if seat.offline_since:
                seat.offline_since, seat.stand_in = None, False
        elif seat.player_id and not seat.offline_since:
            seat.offline_since = draft.now
            if table.status == PLAYING and seat in draft.still_playing():
                dropped.add(seat.player_id)
    for _player in dropped:
        disconnected.send(Draft)

    if not present.intersection(draft.people):
        table.empty_since = table.empty_since or draft.now
    elif table.empty_since:
        servers_doing = table.resumed >= table.empty_since
        if servers_doing or draft.now - table.empty_since > RELOAD:
            give_time_back(draft)
        table.empty_since = None
