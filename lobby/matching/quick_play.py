"""A seat at a fitting public table, or at a new one."""

from collections import defaultdict
from contextlib import suppress
from datetime import timedelta

import msgspec
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts import gates, identity
from accounts.identity import Identity
from accounts.models import Player
from games import catalogue, offer
from games.rules import VARIANTS
from lobby.matching import listings
from lobby.models import WAITING, Online, Seat, Table
from lobby.tables import admission, editing, options, seating
from lobby.tables.admission import Access
from lobby.tables.draft import Draft, not_now
from wire.database import exclusive
from wire.refusals import Refusal

ARRIVING = timedelta(seconds=10)
"""How long a table counts as alive while its host's page is still loading."""
SHORTEST_TURN = 10
"""Nobody is sent to a table with a quicker timer unawares."""
BUSY_SITE = 20
"""With fewer people online, a table of four would be long in filling."""
TRIES = 3


class Wish(msgspec.Struct):
    variant: str | None = msgspec.field(default_factory=offer.default)
    """None takes any game, with any house rules."""
    players: int | None = None


def seat(player: Player, who: Identity, wish: Wish) -> str:
    shut = gates.closed()
    offered = sorted(offer.variants(), key=lambda name: name != offer.default())
    allowed = [name for name in offered if not gates.barring(who, shut, options.family(name))]
    size = _usual_size() if wish.players is None else wish.players
    roomy = [name for name in allowed if VARIANTS[name].board.seats >= size]
    variant = next(iter(roomy or offered)) if wish.variant is None else wish.variant
    chosen = options.checked(options.Options(variant, size))
    seating.require_may_open(who, chosen)
    tables = _fitting(wish).filter(variant__in=allowed)
    own = tables.filter(seats__player=player)
    if table := _alive(own).first():
        return table.code
    if table := own.first():  # It has stood empty, and someone may be waiting at another by now.
        return _join_best(who, tables, listings.MAX_WAITING) or table.code
    seating.require_room(player.pk, private=False)
    if code := _join_best(who, tables, listings.MAX_WAITING):
        return code
    # One at a time, or two who click together would each wait at a table of their own.
    with exclusive("quick play"):
        return (
            _join_best(who, tables, TRIES)
            or _join_the_undecided(who, wish)
            or seating.open_table(player, chosen, any_game=wish.variant is None)
        )


def _join_the_undecided(who: Identity, wish: Wish) -> str | None:
    """Someone who asked for any game and still waits alone plays this one, and not on their own."""
    if wish.variant is None:
        return None
    tables = _alive(_fitting(Wish(None, wish.players))).filter(any_game=True)
    tables = tables.filter(players__lte=VARIANTS[wish.variant].board.seats)
    for code in tables.order_by("pk").values_list("code", flat=True)[:TRIES]:
        with suppress(Refusal):
            editing.edit(code, _change_game_and_join, who, wish.variant)
            return code
    return None


def _change_game_and_join(draft: Draft, who: Identity, variant: str) -> None:
    table = draft.table
    if len(draft.seats) > 1 or table.status != WAITING or who.player in draft.people:
        raise not_now()
    gates.require(identity.of_id(draft.people[0]), gates.closed(), options.family(variant))
    table.variant, table.any_game = variant, False
    seating.join(draft, who)


def _usual_size() -> int:
    return 4 if Online.objects.all()[:BUSY_SITE].count() == BUSY_SITE else 2


def _fitting(wish: Wish) -> QuerySet[Table]:
    tables = Table.objects.filter(private=False, status=WAITING, full_since=None)
    if wish.variant is not None:
        bigger = [big for big, usual in catalogue.BIGGER_BOARDS.items() if usual == wish.variant]
        tables = tables.filter(variant__in=[wish.variant, *bigger], house_rules=[])
    if wish.players is not None:
        tables = tables.filter(players=wish.players)
    return tables.exclude(turn_seconds__lt=SHORTEST_TURN)


def _alive(tables: QuerySet[Table]) -> QuerySet[Table]:
    return tables.filter(Q(empty_since=None) | Q(created__gt=timezone.now() - ARRIVING))


def _join_best(who: Identity, tables: QuerySet[Table], most: int) -> str | None:
    """Of the newest `most` tables, join the one that is closest to starting."""
    newest = list(_alive(tables).order_by("-pk").values_list("pk", "code", "players")[:most])
    seated = defaultdict(list)
    seats = Seat.objects.filter(table__in=[pk for pk, _code, _players in newest])
    for table, player in seats.values_list("table", "player"):
        seated[table].append(player)
    ranked = sorted(
        (who.player not in seated[pk], players - len(seated[pk]), pk, code)
        for pk, code, players in newest
        if admission.access(who, seated[pk]) is Access.OPEN
    )
    for *_rank, code in ranked[:TRIES]:
        with suppress(Refusal):
            editing.edit(code, seating.join, who)
            return code
    return None
