"""The one way that a tournament changes: lock, change, raise the revision, tell every process.

A tournament is locked before any of its tables, and never after.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from lobby.models import OVER, Tournament
from wire import bus
from wire.database import writing
from wire.refusals import Refusal


class TournamentChanged(bus.Event):
    code: str


class NoSuchTournament(Refusal):
    def __init__(self) -> None:
        super().__init__("not_found", _("That tournament was not found. Check the code."))


@contextmanager
def edit(code: str) -> Iterator[Tournament]:
    """The locked row, stored at the end. A refusal undoes everything."""
    with writing():
        # `no_key`, so that a table may store a row that refers to it meanwhile.
        tournament = Tournament.objects.select_for_update(no_key=True).filter(code=code).first()
        if tournament is None:
            raise NoSuchTournament
        yield tournament
        if tournament.pk is not None:
            tournament.revision += 1
            tournament.changed = timezone.now()
            tournament.save()
        bus.publish(TournamentChanged(code))


def require_unfinished(tournament: Tournament) -> None:
    if tournament.status == OVER:
        raise Refusal("not_now", _("This tournament is over."))
