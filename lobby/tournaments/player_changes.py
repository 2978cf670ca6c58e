"""What a change to a player means for their tournaments. Call these before changing tables."""

from functools import partial

from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.models import Player
from lobby.models import OVER, Tournament
from lobby.tournaments import editing, endings, entrants, hand_over, tables


def withdraw(player: Player) -> None:
    """They may join again when their ban is over. Their seats go with all their others."""
    for code in _codes(_of(player).exclude(status=OVER)):
        with editing.edit(code) as tournament:
            tournament.entrants.filter(player=player).update(left=True)


def show_change(player: Player) -> None:
    for code in _codes(_of(player)):
        with editing.edit(code) as tournament:
            if tournament.status != OVER:
                tables.show_names(tournament)


def merge(guest: Player, member: Player) -> None:
    for code in _codes(_of(guest)):
        with editing.edit(code) as tournament:
            if tournament.organiser_id == guest.pk:
                tournament.organiser = member
            old = tournament.entrants.filter(player=guest).first()
            if old and (new := tournament.entrants.filter(player=member).first()):
                hand_over.merge(tournament, old, new)
            else:
                tournament.entrants.filter(player=guest).update(player=member)
    transaction.on_commit(partial(show_change, member))


def erase(player: Player) -> None:
    """Their results stay, nameless, so that the others' standings are whole."""
    for code in _codes(_of(player)):
        with editing.edit(code) as tournament:
            tournament.entrants.filter(player=player).update(name="", former_players=[])
            entrants.leave(tournament, player.pk)
            if tournament.organiser_id != player.pk:
                continue
            tournament.organiser = None
            if tournament.listed and tournament.status != OVER:
                continue  # It runs by itself.
            if tournament.round:
                endings.cut_short(tournament)
            else:
                tournament.delete()


def _of(player: Player) -> QuerySet[Tournament]:
    entered = player.tournaments_entered.values("tournament")
    return Tournament.objects.filter(Q(organiser=player) | Q(pk__in=entered))


def _codes(tournaments: QuerySet[Tournament]) -> list[str]:
    """In one order for everyone who locks several."""
    return list(tournaments.order_by("code").values_list("code", flat=True))
