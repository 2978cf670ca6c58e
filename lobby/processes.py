"""Holds this process's lease, and clears up after those that have lost theirs."""

import time

from django.conf import settings

from lobby import attendance, editing, leases, online, rooms
from lobby.models import Attendance, Online, Table
from wire import background, database, health

STALL_SECONDS = 5

# A lane of its own, so that a crowd reconnecting can't make a busy process look dead.
_lane = database.Lane("lease")
_beat_at = 0.0


@background.every(leases.RENEW_SECONDS)
async def _beat() -> None:
    global _beat_at
    if _beat_at and time.time() - _beat_at > STALL_SECONDS:  # frozen, or a laptop that slept
        health.note_trouble()
    _beat_at = time.time()
    if settings.REDIS_URL and not await _lane(leases.renew):
        # The others may have cleared our players away.
        online.record_afresh()
        for room in rooms.held.values():
            room.attendance_changed()


def clear_the_dead() -> None:
    alive = leases.alive()
    stale = Attendance.objects.exclude(process__in=alive)
    editing.edit_each(Table.objects.filter(attendance__in=stale), attendance.forget_the_dead)
    gone = Online.objects.exclude(process__in=alive)
    if gone.exists():
        online.forget(gone)


@background.every(1)
async def _clear() -> None:
    await database.run(clear_the_dead)


@background.at_stop
async def _hand_over() -> None:
    """Without a lease this process is dead at once, and its players get their time back."""
    await _lane(leases.give_up)
