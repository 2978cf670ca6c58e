"""Which processes are alive. A killed process says no goodbyes, so each holds a lease.

Without Redis there is only ever one process, and any other name is a dead predecessor's.
"""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from lobby.models import Process
from wire import background
from wire.database import writing

RENEW_SECONDS = 1
DOUBT_SECONDS = 2.5
LEASE_SECONDS = 8


def alive(within: float = LEASE_SECONDS) -> set[str]:
    """This process, and those that have renewed their lease that recently."""
    names = set() if background.stopping else {background.PROCESS}
    if settings.REDIS_URL:
        recent = Process.objects.filter(renewed__gt=timezone.now() - timedelta(seconds=within))
        names.update(recent.values_list("name", flat=True))
    return names


def renew() -> bool:
    """Renew this process's lease. False if it had run out, or there was none."""
    now = timezone.now()
    with writing():
        own = Process.objects.filter(name=background.PROCESS)
        if own.filter(renewed__gt=now - timedelta(seconds=LEASE_SECONDS)).update(renewed=now):
            return True
        Process.objects.update_or_create(name=background.PROCESS, defaults={"renewed": now})
        Process.objects.filter(renewed__lt=now - timedelta(hours=1)).delete()
    return False


def give_up() -> None:
    Process.objects.filter(name=background.PROCESS).delete()
