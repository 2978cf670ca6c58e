"""A player's finished games and what they add up to. Games from their days as a guest count.

Each reading is a short walk along one index of one table, so no planner can make it grow with
the number of games. `games.records.careers` writes those tables.
"""

from collections.abc import Sequence
from typing import Any, overload

from django.db.models import F, OuterRef, Prefetch, QuerySet, Subquery, Sum

from accounts.models import Player
from games.models import Career, Game, HistoryEntry, Participant
from games.rules import VARIANTS

SHARED_WITHIN = 1000
"""Games with someone are looked for among this many of one's public games, and of private ones."""


def ids_of(player: Player | None) -> list[int]:
    """The player first, then every guest that they have been."""
    return [player.pk, *player.former_guests.values_list("pk", flat=True)] if player else []


class Games(Sequence[Game]):
    """A list for a `Paginator`, which fetches only the slice that is asked for."""

    def __init__(self, parts: list[QuerySet[HistoryEntry]], length: int) -> None:
        self._parts = parts
        self._length = length

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, wanted: int) -> Game: ...
    @overload
    def __getitem__(self, wanted: slice) -> list[Game]: ...
    def __getitem__(self, wanted: int | slice) -> Game | list[Game]:
        if isinstance(wanted, int):
            return self[wanted : wanted + 1][0]
        first, *rest = (part.values_list("finished", "game_id") for part in self._parts)
        merged = first.union(*rest, all=True) if rest else first
        ids = [game for _, game in merged.order_by("-finished", "-game_id")[wanted]]
        found = Game.objects.prefetch_related(Prefetch("participants", with_players())).in_bulk(ids)
        return [found[id] for id in ids]


def games(own: list[int], viewer: list[int]) -> Games:
    """Newest first. A private game is there only if the viewer played in it."""
    player = own[0]
    counts = Career.objects.filter(player=player).aggregate(
        public=Sum("public_games", default=0), private=Sum("private_games", default=0)
    )
    parts, length = [entries(player, public=True)], counts["public"]
    if player in viewer:
        parts.append(entries(player, public=False))
        length += counts["private"]
    elif viewer and counts["private"]:
        theirs = _beside(viewer[0], player, "pk", public=False).values("theirs")
        parts.append(HistoryEntry.objects.filter(pk__in=theirs))
        length += parts[-1].count()
    return Games(parts, length)


def entries(player: int, public: bool) -> QuerySet[HistoryEntry]:
    # With `public=`, Django writes a bare column, which SQLite can't look up in an index.
    return HistoryEntry.objects.filter(player=player, public__in=[public])


def with_players() -> QuerySet[Participant]:
    return Participant.objects.select_related("player__merged_into", "rating_change")


def totals(own: list[int]) -> dict[str, Any]:
    """Games, wins and captures, by variant."""
    careers = Career.objects.filter(player__in=own[:1], games__gt=0)
    rows = careers.values("variant", "games", "wins", captured=F("captures"))
    return {row["variant"]: row for row in rows}


def families(player: Player | None) -> list[str]:
    """The games that the player has played before, whatever the board."""
    variants = player.careers.values_list("variant", flat=True) if player else ()
    return sorted({VARIANTS[variant].family for variant in variants})


def head_to_head(viewer: list[int], other: list[int]) -> dict[str, int]:
    """In how many of their games together the viewer finished ahead, and in how many behind."""
    score = {"ahead": 0, "behind": 0}
    for public in (True, False):
        latest = _beside(viewer[0], other[0], "place", public)
        for mine, theirs in latest.values_list("place", "theirs"):
            if mine and theirs:
                score["ahead" if mine < theirs else "behind"] += mine != theirs
    return score


def _beside(viewer: int, other: int, column: str, public: bool) -> QuerySet[Any]:
    """The viewer's latest entries. `theirs` is that column of the other's, if they played too."""
    theirs = HistoryEntry.objects.filter(game=OuterRef("game"), player=other).values(column)
    latest = entries(viewer, public).order_by("-finished", "-game_id")
    return latest.annotate(theirs=Subquery(theirs))[:SHARED_WITHIN]
