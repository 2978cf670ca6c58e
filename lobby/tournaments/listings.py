"""Tournaments as lists show them: those in the lobby, and a player's own."""

from typing import Any

from django.db.models import Count, Q

from accounts import gates
from accounts.identity import Identity
from lobby.models import OVER, Entrant, Tournament
from lobby.tables import options
from lobby.tournaments import entrants, overview

MAX_LISTED = 20
MAX_OWN = 50


def for_visitor(who: Identity) -> dict[str, list[dict[str, Any]]]:
    shut = gates.closed()
    gates.require(who, shut)
    unfinished = Tournament.objects.filter(listed=True).exclude(status=OVER)
    listed = [
        each
        for each in unfinished.order_by("-round", "next_round_at")[:MAX_LISTED]
        if not gates.barring(who, shut, options.family(each.options["variant"]))
    ]
    own = Entrant.objects.filter(player=who.player or 0, removed=False)
    theirs = Q(organiser=who.player or 0) | Q(pk__in=own.values("tournament"))
    mine = list(
        Tournament.objects.filter(theirs)
        .alias(over=Q(status=OVER))
        .order_by("over", "-pk")[:MAX_OWN]
    )
    shown = [*listed, *mine]
    joined = set(own.filter(tournament__in=shown, left=False).values_list("tournament", flat=True))
    counted = entrants.counted().filter(tournament__in=shown).order_by()
    sizes = dict(counted.values_list("tournament").annotate(Count("pk", distinct=True)))

    def describe(tournament: Tournament) -> dict[str, Any]:
        return {
            **overview.heading(tournament),
            "entrants": sizes.get(tournament.pk, 0),
            "organising": who.player is not None and who.player == tournament.organiser_id,
            "joined": tournament.pk in joined,
        }

    return {"listed": [*map(describe, listed)], "mine": [*map(describe, mine)]}
