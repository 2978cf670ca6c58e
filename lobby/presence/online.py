"""Who is online anywhere on the site."""

import time

from django.db.models import QuerySet

from accounts import sockets
from accounts.models import Player
from lobby.models import Online
from wire import background, bus, database
from wire.database import writing

LINGER_SECONDS = 4
"""Going from one page to the next is not leaving."""

_missed_since: dict[int, float] = {}
_recorded: set[int] = set()
_in_doubt = False


class OnlineChanged(bus.Event):
    pass


def is_online(player: int) -> bool:
    return player in sockets.present or Online.objects.filter(player=player).exists()


def record_afresh() -> None:
    global _in_doubt
    _in_doubt = True


def forget(rows: QuerySet[Online]) -> None:
    with writing():
        rows.delete()
        bus.publish(OnlineChanged())


def _store(came: set[int], went: set[int]) -> None:
    with writing():
        still_there = Player.objects.filter(pk__in=came).values_list("pk", flat=True)
        rows = [Online(player_id=player, process=background.PROCESS) for player in still_there]
        Online.objects.bulk_create(rows, ignore_conflicts=True)
        forget(Online.objects.filter(process=background.PROCESS, player__in=went))


@background.every(0.5)
async def _record() -> None:
    global _missed_since, _in_doubt
    now, here = time.monotonic(), sockets.present.keys()
    _missed_since = {player: _missed_since.get(player, now) for player in _recorded - here}
    went = {player for player, since in _missed_since.items() if now - since >= LINGER_SECONDS}
    came = {key for key in here - _recorded if isinstance(key, int)}
    if _in_doubt:
        came, _in_doubt = came | _recorded - went, False
    if came or went:
        await database.insist(_store, came, went)
        _recorded.update(came)
        _recorded.difference_update(went)
