"""Ratings: which games count, what they change, and who leads."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from openskill.models import PlackettLuce, PlackettLuceRating

from accounts.models import Player
from games.models import Game, Participant, Rating, RatingChange
from games.records import credit, history

FIRST_POINTS = 1000
POINTS_A_UNIT = 20
ROLLS_TO_BE_RATED = 2
GAMES_A_DAY = 5
GAMES_TO_BE_LISTED = 10
OPPONENTS_TO_BE_LISTED = 3
LEADERS_LISTED = 1000

UNRATED = {
    "private": _("Not rated: the table was private."),
    "offline": _("Not rated: the game was played offline."),
    "house_rules": _("Not rated: the game had house rules."),
    "abandoned": _("Not rated: the game has no result."),
    "called": _("Not rated: the game was stopped early."),
    "computer": _("Not rated: a computer played."),
    "guest": _("Not rated: someone played without an account."),
    "too_short": _("Not rated: not everyone rolled twice."),
    "daily_limit": _("Not rated: the same players get five rated games a day."),
}

_model = PlackettLuce()


def is_rated(game: Game, participants: Sequence[Participant]) -> bool:
    return not why_unrated(game, participants)


def why_unrated(game: Game, participants: Sequence[Participant]) -> str:
    """For a game that is just ending, a key of `UNRATED`, or nothing if it counts."""
    if not game.public:
        return "private"
    if game.house_rules:
        return "house_rules"
    if game.abandoned:
        return "abandoned"
    if game.called:
        return "called"
    if any(each.player is None for each in participants):
        return "computer"
    # Members from the start, or a guest could sign up only when about to win.
    members = {
        each.player.pk
        for each in participants
        if each.player and each.player.user and each.player.user.date_joined <= game.started
    }
    if len(members) != len(participants):
        return "guest"
    rolls = Counter(game.actions.filter(action__in=["roll", "pass"]).values_list("seat", flat=True))
    if any(rolls[each.seat] < ROLLS_TO_BE_RATED for each in participants):
        return "too_short"
    return "daily_limit" if _rated_today(members) >= GAMES_A_DAY else ""


def outcome(game: Game) -> dict[str, Any]:
    """What a finished game did to the ratings, as docs/protocol.md describes it."""
    changes = [
        {"seat": each.seat, "before": change.before, "after": change.after}
        for each in game.participants.select_related("rating_change")
        if (change := getattr(each, "rating_change", None))
    ]
    reason = game.unrated if game.public else "offline" if game.offline else "private"
    unrated = {"reason": reason, "message": str(UNRATED[reason])} if reason else None
    return {"changes": changes, "unrated": unrated}


def rate(game: Game, participants: Sequence[Participant]) -> None:
    """Count a rated game, inside the transaction that ends it."""
    participants = sorted(participants, key=lambda each: each.player_id or 0)
    players = [each.player_id for each in participants if each.player_id]
    ratings = _locked(credit.counted_as(game.variant), players)
    # Teams are a house rule, so every side here is one seat.
    rated = _model.rate(
        [[_model.rating(rating.mu, rating.sigma)] for rating in ratings],
        ranks=[float(each.place or len(participants)) for each in participants],
    )
    changes = []
    for participant, rating, (estimate,) in zip(participants, ratings, rated, strict=True):
        before = rating.points
        rating.mu, rating.sigma, rating.points = estimate.mu, estimate.sigma, _points(estimate)
        rating.games += 1
        met = {other.player_id for other in ratings if other is not rating}.union(rating.opponents)
        rating.opponents = sorted(met)[:OPPONENTS_TO_BE_LISTED]
        rating.listed = rating.games >= GAMES_TO_BE_LISTED and len(met) >= OPPONENTS_TO_BE_LISTED
        rating.save()
        changes.append(
            RatingChange(participant=participant, rating=rating, before=before, after=rating.points)
        )
    RatingChange.objects.bulk_create(changes)


def leaders(variant: str) -> QuerySet[Rating]:
    # No join, so that every planner reads the index of leaders from its top.
    active = Player.objects.filter(pk=OuterRef("player"), user__is_active=True)
    in_good_standing = Exists(active.exclude(banned_until__gt=timezone.now()))
    return (
        Rating.objects.filter(in_good_standing, variant=variant, listed__in=[True])
        .prefetch_related("player")
        .order_by("-points", "-games", "pk")
    )


def _rated_today(players: set[int]) -> int:
    """Games of any variant in the last 24 hours, between just these players."""
    since = timezone.now() - timedelta(days=1)
    today = history.entries(min(players), public=True).filter(finished__gt=since).values("game")
    seats = Participant.objects.filter(game__in=today)
    rated = defaultdict(set)
    for game, player, change in seats.values_list("game", "player", "rating_change"):
        if change:
            rated[game].add(player)
    return sum(each == players for each in rated.values())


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
