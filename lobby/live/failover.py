"""Holds this process's lease, clears up after those that lost theirs, and gives time back."""

import time

from django.conf import settings
from django.dispatch import receiver

from games import writer
from lobby.live import registry
from lobby.models import Attendance, Online, Table
from lobby.presence import leases, online
from lobby.tables import attendance, editing
from wire import background, database, outages

STALL_SECONDS = 5 * leases.RENEW_SECONDS
# However short a lease is, a process may take this long to find a database that has come back.
RETURN_SECONDS = max(8, leases.LEASE_SECONDS)
CLEARED_AT_ONCE = 10
"""Tables in one transaction. On SQLite every move waits for it."""

# A lane of its own, so that a crowd reconnecting can't make a busy process look dead.
_lane = database.Lane("lease", keep_connection=True)
_beat_at = 0.0
_renewed_at = 0.0
_steady_since = 0.0


@background.every(leases.RENEW_SECONDS)
async def _beat() -> None:
    global _beat_at
    if _beat_at and time.time() - _beat_at > STALL_SECONDS:  # frozen, or a laptop that slept
        outages.note_trouble()
    _beat_at = time.time()
    if settings.REDIS_URL:
        await _hold_lease()


async def _hold_lease() -> None:
    global _renewed_at, _steady_since
    kept = await _lane(leases.renew)
    before, _renewed_at = _renewed_at, time.time()
    if not kept or _renewed_at - before > STALL_SECONDS:
        _steady_since = _renewed_at
        # The others may have cleared our players away.
        online.record_afresh()
        for room in registry.held.values():
            room.attendance_changed()
    elif _renewed_at - _steady_since > RETURN_SECONDS:
        # No sooner: whatever kept this process from the database may have kept the others too.
        await _lane(leases.take_away_expired)


def clear_the_dead() -> None:
    stale = Attendance.objects.exclude(process__in=leases.holders())
    tables = Table.objects.filter(attendance__in=stale)
    codes = list(tables.values_list("code", flat=True).distinct())
    for start in range(0, len(codes), CLEARED_AT_ONCE):
        batch = codes[start : start + CLEARED_AT_ONCE]
        editing.edit_together([(code, attendance.forget_the_dead) for code in batch])
    if codes:
        editing.edit_each(tables, attendance.forget_the_dead)  # those that were left out
    gone = Online.objects.exclude(process__in=leases.holders())
    if gone.exists():
        online.forget(gone)


@background.every(1)
async def _clear() -> None:
    await database.run(clear_the_dead)


@receiver(writer.refused)
def _action_refused(game: int, **kwargs: object) -> None:
    """That table has lost time through no fault of its players. The others have lost none."""
    editing.edit_each(Table.objects.filter(game=game), attendance.give_time_back)


@background.at_stop
async def _hand_over() -> None:
    """Without a lease this process is dead at once, and its players get their time back."""
    await _lane(leases.give_up)
