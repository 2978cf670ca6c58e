"""Which processes are alive. A killed process says no goodbyes, so each holds a lease.

Without Redis there is only ever one process, and any other name is a dead predecessor's.
"""

from collections.abc import Collection
from datetime import timedelta

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from lobby.models import Process
from wire import background, outages
from wire.database import turn_to_write

LEASE_SECONDS = settings.LUDO_LEASE_SECONDS
RENEW_SECONDS = LEASE_SECONDS / 8
DOUBT_SECONDS = 2.5 * RENEW_SECONDS


def alive(within: float = LEASE_SECONDS) -> set[str]:
    """This process, and those that have renewed their lease that recently."""
    return _with_this_one(_renewed(within))


def holders() -> set[str]:
    """Those whose players count as present. One that loses its lease finds out when it renews."""
    return _with_this_one(Process.objects.all())


def were_healthy(names: Collection[str], since: float) -> bool:
    """Have these processes, and this one, served without trouble from then until now?"""
    if outages.trouble_since(since):
        return False
    others = set(names) - {background.PROCESS}
    healthy = _renewed(DOUBT_SECONDS).filter(name__in=others, trouble_at__lte=since)
    return not others or healthy.count() == len(others)


def renew() -> bool:
    """Renew this process's lease. False if it had been taken away, or there was none."""
    values = {"renewed": timezone.now(), "trouble_at": outages.trouble_at()}
    with turn_to_write():
        if Process.objects.filter(name=background.PROCESS).update(**values):
            return True
        Process.objects.create(name=background.PROCESS, **values)
    return False


def take_away_expired() -> None:
    with turn_to_write():
        expired = timezone.now() - timedelta(seconds=LEASE_SECONDS)
        Process.objects.filter(renewed__lt=expired).delete()


def give_up() -> None:
    Process.objects.filter(name=background.PROCESS).delete()


def _renewed(within: float) -> QuerySet[Process]:
    return Process.objects.filter(renewed__gt=timezone.now() - timedelta(seconds=within))


def _with_this_one(others: QuerySet[Process]) -> set[str]:
    names = set() if background.stopping else {background.PROCESS}
    return names.union(others.values_list("name", flat=True)) if settings.REDIS_URL else names
