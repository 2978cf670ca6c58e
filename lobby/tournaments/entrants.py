"""Joining and leaving, and what the organiser can do about a player."""

from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _

from accounts import names
from lobby.models import Entrant, Tournament
from lobby.tournaments import editing, tables
from wire.refusals import Refusal

MAX_PLAYERS = 256


def counted() -> QuerySet[Entrant]:
    """Those who take up a place in their tournament's standings."""
    played = Entrant.objects.filter(Q(left=False) | Q(results__isnull=False), removed=False)
    return played.distinct()


def join(code: str, player: int) -> None:
    with editing.edit(code) as tournament:
        entrant = tournament.entrants.filter(player=player).first()
        if entrant and entrant.removed:
            raise Refusal("turned_away", _("The organiser has removed you from the tournament."))
        if entrant is None or entrant.left:
            editing.require_unfinished(tournament)
            _require_room(tournament, player)
            tournament.entrants.update_or_create(player_id=player, defaults={"left": False})


def leave(tournament: Tournament, player: int) -> None:
    """In a locked tournament."""
    tables.unseat(tables.unfinished(tournament), player)
    entrant = tournament.entrants.filter(player=player, removed=False)
    # A name that the organiser gave must not be shed by leaving and joining again.
    entrant.filter(name="", results=None).delete()
    entrant.update(left=True)


def rename(code: str, player: str, typed: str | None) -> None:
    with editing.edit(code) as tournament:
        entrant = find(tournament, player)
        entrant.name = "" if typed is None or entrant.player.erased else names.clean(typed)
        entrant.save(update_fields=["name"])
        tables.show_names(tournament)


def remove(code: str, player: str) -> None:
    with editing.edit(code) as tournament:
        entrant = find(tournament, player)
        tables.unseat(tables.of(tournament), entrant.player_id, "organiser")
        entrant.removed = True
        entrant.save(update_fields=["removed"])


def readmit(code: str, player: str) -> None:
    with editing.edit(code) as tournament:
        entrant = find(tournament, player)
        _require_room(tournament, entrant.player_id)
        entrant.removed = False
        entrant.save(update_fields=["removed"])


def find(tournament: Tournament, player: str) -> Entrant:
    """By the player's public id."""
    is_id = player.isascii() and player.isdecimal() and len(player) < 19
    entrants = tournament.entrants.select_related("player")
    if not is_id or not (entrant := entrants.filter(player=int(player)).first()):
        raise Refusal("not_found", _("There is no such player."))
    return entrant


def _require_room(tournament: Tournament, player: int) -> None:
    if counted().filter(tournament=tournament).exclude(player=player).count() >= MAX_PLAYERS:
        message = _("This tournament is full: it has %(count)d players.")
        raise Refusal("tournament_full", message, count=MAX_PLAYERS)
