"""A seat at a fitting public table, or at a new one."""

from datetime import timedelta

import msgspec
from django.utils import timezone

from accounts.identity import Identity
from accounts.models import Player
from lobby import admission, editing, listings, options, seating
from lobby.admission import Access
from lobby.models import Table
from wire.database import exclusive
from wire.refusals import Refusal

ARRIVING = timedelta(seconds=10)
"""How long a table counts as alive while its host's page is still loading."""
SHORTEST_TURN = 10
"""Nobody is sent to a table with a quicker timer unawares."""


class Wish(msgspec.Struct):
    variant: str = "classic"
    players: int | None = None


def seat(player: Player, who: Identity, wish: Wish) -> str:
    size = 4 if wish.players is None else wish.players
    chosen = options.checked(options.Options(wish.variant, size))
    seating.require_may_open(who, chosen)
    # One at a time, or two who click together would each wait at a table of their own.
    with exclusive("quick play"):
        for table in _fitting(who, wish):
            try:
                editing.edit(table.code, seating.join, who)
            except Refusal:
                continue
            return table.code
        return seating.open_table(player, chosen)


def _fitting(who: Identity, wish: Wish) -> list[Table]:
    """Where they already wait, if anywhere; then the tables closest to starting."""
    tables = listings.waiting().filter(variant=wish.variant, house_rules=[])
    tables = tables.exclude(turn_seconds__lt=SHORTEST_TURN)
    if wish.players is not None:
        tables = tables.filter(players=wish.players)
    recently = timezone.now() - ARRIVING
    ranked = []
    for table in tables[: listings.MAX_WAITING]:
        people = listings.people(table)
        alive = table.empty_since is None or table.created > recently
        if who.player in people or (alive and admission.access(who, people) is Access.OPEN):
            free = table.players - len(table.seats.all())
            ranked.append(((who.player not in people, free, table.pk), table))
    return [table for _rank, table in sorted(ranked, key=lambda entry: entry[0])]
