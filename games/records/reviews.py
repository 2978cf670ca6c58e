"""A finished game's review: worked out when it is first wanted, then kept."""

import threading
from typing import Any

from games.bots.review import review
from games.models import Game, Review
from games.records import record
from games.rules import Position
from wire import database
from wire.database import writing
from wire.limits import Limit
from wire.refusals import try_again

NEW_REVIEWS = Limit("reviews", 30, 600)
WAIT_SECONDS = 10
VERSION = 3
"""Raise it when the findings change, and stored reviews are worked out again."""

# One at a time, so that a table's players share one computation and running games keep their pace.
_turn = threading.Lock()


def of(game: Game, address: str) -> Any:
    """Blocks while it computes, so it is for a request's thread and not for the event loop."""
    record.require_over(game)
    current = Review.objects.filter(game=game, version=VERSION)
    if kept := current.first():
        return kept.findings
    NEW_REVIEWS.spend(address)
    database.release_connection()  # A queue for reviews must not empty PostgreSQL's pool.
    if not _turn.acquire(timeout=WAIT_SECONDS):
        raise try_again()
    try:
        return (current.first() or _compute(game)).findings
    finally:
        _turn.release()


def _compute(game: Game) -> Review:
    played = record.of(game)
    computers = [seat["seat"] for seat in played["seats"] if seat["player"] is None]
    findings = review(Position.parse(game.start), played["turns"], computers)
    with writing():
        fields = {"findings": findings, "version": VERSION}
        return Review.objects.update_or_create(game=game, defaults=fields)[0]
