"""Mute, block and favourite."""

from django.utils.translation import gettext_lazy as _

from accounts import events
from accounts.models import Player, Relation
from wire import bus
from wire.database import writing
from wire.limits import Limit
from wire.refusals import Refusal

MAX_RELATIONS = 5000
CHANGES = Limit("relations", 300, 600)


def add(player: Player, other: Player, kind: str) -> None:
    if other == player:
        raise Refusal("bad_request", _("That is you. Choose another player."))
    CHANGES.spend(player.pk)
    if player.relations.count() >= MAX_RELATIONS:
        message = _("Your lists of players are full: they hold %(limit)d in all.")
        raise Refusal("too_many", message, limit=MAX_RELATIONS)
    with writing():
        if Relation.objects.get_or_create(owner=player, other=other, kind=kind)[1]:
            events.related.send(Player, player=player, other=other, kind=kind)
            bus.publish(events.PlayersChanged([player.pk, other.pk]))


def remove(player: Player, other: Player, kind: str) -> None:
    with writing():
        if player.relations.filter(other=other, kind=kind).delete()[0]:
            bus.publish(events.PlayersChanged([player.pk, other.pk]))


def deaf_to(speaker: int, listeners: list[int]) -> list[int]:
    """Those who have muted or blocked the speaker."""
    relations = Relation.objects.filter(
        other=speaker, owner__in=listeners, kind__in=[Relation.Kind.MUTE, Relation.Kind.BLOCK]
    )
    return list(relations.values_list("owner", flat=True))
