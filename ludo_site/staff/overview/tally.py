"""The daily counts behind the charts, so that the dashboard never reads the games themselves.

A game's end costs it one inserted row. The counting is done later, off the players' path.
"""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from queue import SimpleQueue
from typing import Any

from allauth.account.signals import user_signed_up
from django.db import transaction
from django.db.models import Count, F
from django.dispatch import receiver
from django.utils import timezone

from games import catalogue, log
from games.models import Action, Game
from games.rules import VARIANTS
from lobby.tables import attendance
from ludo_site.models import Tally, UncountedGame
from wire import background, database
from wire.database import exclusive

Counts = Counter[tuple[date, str]]

BATCH = 50
SIGN_UPS, DISCONNECTS, FINISHED, ABANDONED = "sign-ups", "disconnects", "finished", "abandoned"
CALLED = "called"

_noted: SimpleQueue[tuple[date, str]] = SimpleQueue()


def dice_of(variant: str, house_rules: Iterable[str]) -> str:
    """Games that roll alike are counted together, under the name of the first to do so."""
    if "real_shells" in house_rules:
        return "real_shells"
    return "classic" if catalogue.FAMILIES[VARIANTS[variant].family]["dice"] == "die" else "twist"


def of_game(game: Game, rolls: dict[int, int]) -> Counts:
    """What a finished game adds, given how often each face came."""
    assert game.finished is not None
    day, dice = game.finished.date(), dice_of(game.variant, game.house_rules)
    counts = Counter({(day, f"{dice} {face}"): count for face, count in rolls.items()})
    ending = ABANDONED if game.abandoned else CALLED if game.called else FINISHED
    counts.update([(day, game.variant), (day, ending)])
    return counts


def add(counts: Counts) -> None:
    with exclusive("tally"):
        for (day, subject), count in counts.items():
            if not Tally.objects.filter(day=day, subject=subject).update(count=F("count") + count):
                Tally.objects.create(day=day, subject=subject, count=count)


def since(first: date) -> Counts:
    rows = Tally.objects.filter(day__gte=first).values_list("day", "subject", "count")
    return Counter({(day, subject): count for day, subject, count in rows})


def catch_up() -> None:
    """Count what has happened since the last time."""
    if noted := [_noted.get() for _ in range(_noted.qsize())]:
        add(Counter(noted))
    while UncountedGame.objects.exists():
        # A few at a time, since on SQLite the players' moves wait meanwhile.
        with exclusive("tally"):
            games = [row.game for row in UncountedGame.objects.select_related("game")[:BATCH]]
            counts: Counts = Counter()
            for game in games:
                counts.update(of_game(game, _rolls(game)))
            add(counts)
            UncountedGame.objects.filter(game__in=games).delete()


def _rolls(game: Game) -> dict[int, int]:
    made = Action.objects.filter(game=game, action__in=["roll", "pass"])
    return {roll: count for roll, count in made.values_list("roll").annotate(Count("pk")) if roll}


def _note(subject: str) -> None:
    transaction.on_commit(lambda: _noted.put((timezone.now().date(), subject)))


@receiver(log.ended)
def _ended(game: Game, **kwargs: Any) -> None:
    UncountedGame.objects.create(game=game)


@receiver(attendance.disconnected)
def _disconnected(**kwargs: Any) -> None:
    _note(DISCONNECTS)


@receiver(user_signed_up)
def _signed_up(**kwargs: Any) -> None:
    _note(SIGN_UPS)


_lane = database.Lane("tally")


@background.at_stop
@background.every(2)
async def _count() -> None:
    await _lane(catch_up)
