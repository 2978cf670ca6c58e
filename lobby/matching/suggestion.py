"""The table that the front page offers: one where somebody is waiting right now."""

from typing import Any

from accounts import gates
from accounts.identity import Identity
from games import offer
from lobby.matching import listings
from lobby.matching.quick_play import SHORTEST_TURN
from lobby.tables import admission, options
from lobby.tables.admission import Access

CONSIDERED = 20


def table_for(who: Identity) -> dict[str, Any] | None:
    """Of the newest tables that would take this visitor, the one that is closest to starting."""
    attended = listings.waiting().filter(empty_since=None).exclude(turn_seconds__lt=SHORTEST_TURN)
    if not (newest := attended[:CONSIDERED]):
        return None
    shut = gates.closed()
    fitting = [
        table
        for table in newest
        if who.player not in [*listings.people(table), *table.turned_away]
        and admission.access(who, listings.people(table)) is Access.OPEN
        and table.variant in offer.variants()
        and not gates.barring(who, shut, options.family(table.variant))
    ]
    best = min(fitting, key=lambda t: (t.players - len(t.seats.all()), t.pk), default=None)
    return listings.describe(best) if best else None
