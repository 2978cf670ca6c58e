"""What a profile shows for each variant."""

from dataclasses import dataclass

from django.db.models import prefetch_related_objects

from accounts.models import Player
from games import catalogue
from games.models import Rating, RatingChange
from games.records import history
from games.rules import VARIANTS

GAMES_CHARTED = 200
WIDTH, HEIGHT = 300, 100


@dataclass(frozen=True)
class Curve:
    """A rating over its latest games, as the points of an SVG polyline."""

    line: str
    lowest: int
    highest: int
    first: RatingChange
    last: RatingChange


@dataclass(frozen=True)
class Card:
    variant: str
    name: str
    games: int
    wins: int
    captures: int
    rating: Rating | None
    curve: Curve | None


def cards(player: Player, own: list[int]) -> list[Card]:
    """One for each variant that the player has finished a game of."""
    totals = history.totals(own)
    ratings = {rating.variant: rating for rating in player.ratings.all()}
    return [
        Card(
            variant,
            catalogue.variant_name(variant),
            totals[variant]["games"],
            totals[variant]["wins"],
            totals[variant]["captured"],
            rating=ratings.get(variant),
            curve=_curve(ratings[variant]) if variant in ratings else None,
        )
        for variant in VARIANTS
        if variant in totals
    ]


def _curve(rating: Rating) -> Curve:
    changes = list(rating.changes.order_by("-pk")[:GAMES_CHARTED])[::-1]
    prefetch_related_objects([changes[0], changes[-1]], "participant__game")
    points = [changes[0].before, *(change.after for change in changes)]
    lowest, highest = min(points), max(points)
    across, down = WIDTH / len(changes), HEIGHT / (highest - lowest or 1)
    line = " ".join(f"{n * across:.1f},{(highest - p) * down:.1f}" for n, p in enumerate(points))
    return Curve(line, lowest, highest, changes[0], changes[-1])
