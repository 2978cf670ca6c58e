"""A player's finished games and what they add up to. Games from their days as a guest count."""

from typing import Any

from django.db.models import Count, Exists, F, OuterRef, Prefetch, Q, QuerySet, Subquery, Sum

from accounts.models import Player
from games.models import Game, Participant


def ids_of(player: Player | None) -> list[int]:
    """The player, and every guest that they have been."""
    return [player.pk, *player.former_guests.values_list("pk", flat=True)] if player else []


def games(own: list[int], viewer: list[int]) -> QuerySet[Game]:
    """Newest first. A private game is there only if the viewer played in it."""
    viewer_played = Participant.objects.filter(game=OuterRef("pk"), player__in=viewer)
    return (
        Game.objects.filter(pk__in=Participant.objects.filter(player__in=own).values("game"))
        .filter(Q(public=True) | Exists(viewer_played), finished__isnull=False)
        .prefetch_related(Prefetch("participants", with_players()))
        .order_by("-finished", "-pk")
    )


def with_players() -> QuerySet[Participant]:
    return Participant.objects.select_related("player__merged_into", "rating_change")


def totals(own: list[int]) -> dict[str, Any]:
    """Games, wins and captures, by variant."""
    rows = (
        _results(own)
        .values("game__variant")
        .annotate(games=Count("pk"), wins=Count("pk", filter=Q(place=1)), captured=Sum("captures"))
    )
    return {row["game__variant"]: row for row in rows}


def head_to_head(viewer: list[int], other: list[int]) -> dict[str, int]:
    """In how many of their games together the viewer finished ahead, and in how many behind."""
    theirs = _results(other).filter(game=OuterRef("game")).values("place")[:1]
    return (
        _results(viewer)
        .annotate(their_place=Subquery(theirs))
        .aggregate(
            ahead=Count("pk", filter=Q(place__lt=F("their_place"))),
            behind=Count("pk", filter=Q(place__gt=F("their_place"))),
        )
    )


def _results(own: list[int]) -> QuerySet[Participant]:
    """With several seats on one screen, nobody can tell which result was the player's own."""
    seats = Participant.objects.filter(player__in=own)
    another = seats.filter(game=OuterRef("game")).exclude(pk=OuterRef("pk"))
    return seats.filter(~Exists(another), game__finished__isnull=False, game__abandoned=False)
