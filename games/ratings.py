"""Ratings: which games count, what they change, and who leads."""

from collections.abc import Sequence

from django.db.models import QuerySet
from django.utils import timezone
from openskill.models import PlackettLuce, PlackettLuceRating

from games.models import Game, Participant, Rating, RatingChange

FIRST_POINTS = 1000
POINTS_A_UNIT = 20
GAMES_TO_BE_LISTED = 10

_model = PlackettLuce()


def is_rated(game: Game, participants: Sequence[Participant]) -> bool:
    if not game.public or game.house_rules or game.abandoned:
        return False
    # Members from the start, or a guest could sign up only when about to win.
    members = {
        each.player_id
        for each in participants
        if each.player and each.player.user and each.player.user.date_joined <= game.started
    }
    return len(members) == len(participants)


def rate(game: Game, participants: Sequence[Participant]) -> None:
    """Count a rated game, inside the transaction that ends it."""
    participants = sorted(participants, key=lambda each: each.player_id or 0)
    ratings = _locked(game.variant, [each.player_id for each in participants if each.player_id])
    rated = _model.rate(
        [[_model.rating(rating.mu, rating.sigma)] for rating in ratings],
        ranks=[float(each.place or len(participants)) for each in participants],
    )
    changes = []
    for participant, rating, (estimate,) in zip(participants, ratings, rated, strict=True):
        before = rating.points
        rating.mu, rating.sigma, rating.points = estimate.mu, estimate.sigma, _points(estimate)
        rating.games += 1
        rating.save(update_fields=["mu", "sigma", "points", "games"])
        changes.append(
            RatingChange(participant=participant, rating=rating, before=before, after=rating.points)
        )
    RatingChange.objects.bulk_create(changes)


def leaders(variant: str) -> QuerySet[Rating]:
    return (
        Rating.objects.filter(
            variant=variant, games__gte=GAMES_TO_BE_LISTED, player__user__is_active=True
        )
        .exclude(player__banned_until__gt=timezone.now())
        .select_related("player")
        .order_by("-points", "-games", "pk")
    )


def _locked(variant: str, players: Sequence[int]) -> list[Rating]:
    """Made and locked in the order of the players' ids, so that two games can't deadlock."""
    first = {"mu": _model.mu, "sigma": _model.sigma, "points": FIRST_POINTS}
    Rating.objects.bulk_create(
        [Rating(player_id=player, variant=variant, **first) for player in players],
        ignore_conflicts=True,
    )
    ratings = Rating.objects.filter(variant=variant, player__in=players)
    return list(ratings.select_for_update().order_by("player_id"))


def _points(estimate: PlackettLuceRating) -> int:
    """From the cautious estimate, mu − 3 sigma, so that a short lucky run doesn't lead."""
    return round(FIRST_POINTS + POINTS_A_UNIT * estimate.ordinal())
