"""Opening a table, taking a seat and giving it up."""

from django.conf import settings
from django.db import IntegrityError, transaction
from django.utils.translation import gettext_lazy as _

from accounts import gates
from accounts.identity import Identity
from accounts.models import Player
from games import offer
from lobby.models import CODE_LENGTH, OVER, PLAYING, WAITING, Seat, Table, game_options
from lobby.tables import admission, colours, editing, lost_seats
from lobby.tables.admission import Access
from lobby.tables.draft import Draft, not_now
from lobby.tables.options import Options, family
from wire import codes
from wire.database import writing
from wire.refusals import Refusal

MAX_OPEN_TABLES = 100
MAX_PUBLIC_TABLES = 5
"""Waiting in the lobby at once, for one player."""


def require_may_open(who: Identity, options: Options) -> None:
    who.require_good_standing()
    offer.require(options.variant)
    gates.require(who, gates.closed(), family(options.variant))
    if not options.solo:
        who.require_name()


def open_table(host: Player, options: Options, any_game: bool = False) -> str:
    """Open a table with checked options, and return its code."""
    require_room(host.pk, options.private)
    seats = [
        Seat(player=host, local_name=options.own_name or ""),
        *(Seat(player=host, local=True, local_name=name) for name in options.local_names),
        *(Seat(level=level) for level in options.computers),
    ]
    for index, seat in enumerate(seats):
        seat.choice = options.colours[index] if options.colours else None
        seat.colour = (options.paints[index] or "") if options.paints else ""
        seat.team = options.teams[index] if options.teams else None
    with writing():
        # On one screen the colours are shared out, and the first says nothing about the host.
        if options.colours is None and options.own_name is None:
            if seats[0].colour:
                colours.remember(seats[0])
            else:
                colours.give_remembered(seats[0], seats)
        code = _new_table(host, options, any_game).code
        editing.edit(code, lambda draft: draft.seats.extend(seats))
    return code


def join(draft: Draft, who: Identity, confirm_blocked: bool = False) -> None:
    table, people = draft.table, draft.people
    in_tournament = table.match_id is not None
    admission.require_entry(who, people, table.variant, table.status, gates.closed(), in_tournament)
    if who.player in people:
        return
    if in_tournament:
        raise Refusal("table_full", _("That table is full."))
    player = who.require_name()
    admission.require_welcome(player, table)
    own = [seat for seat in draft.seats if seat.player_id == player]
    in_the_game = bool(own) and table.status == PLAYING
    if not in_the_game and (
        table.status == PLAYING or len(draft.occupied) + max(len(own), 1) > draft.capacity
    ):
        raise Refusal("table_full", _("That table is full."))
    if admission.access(who, people) is Access.UNWELCOME and not confirm_blocked:
        raise Refusal("confirm_blocked", _("Someone you have blocked is sitting at this table."))
    require_room(player, table.private)
    for seat in own:
        seat.left = False
    if not own:
        wins = table.kept_wins.get(str(player), 0)
        table.kept_wins = {id: n for id, n in table.kept_wins.items() if id != str(player)}
        seat = Seat(player=Player.objects.get(pk=player), wins=wins)
        colours.give_remembered(seat, draft.occupied)
        draft.seats.append(seat)
    lost_seats.forget(draft, player)


def leave(draft: Draft, player: int | None) -> None:
    if any(seat in draft.still_playing() for seat in draft.seats_of(player)):
        raise Refusal("not_now", _("You are in the middle of a game. Resign to leave it."))
    if draft.table.match_id and draft.table.status == WAITING and draft.seats_of(player):
        raise not_now()
    draft.drop(lambda seat: player is not None and seat.player_id == player)
    lost_seats.forget(draft, player or 0)


def require_room(player: int, private: bool) -> None:
    if not settings.LUDO_RATE_LIMITS:
        return
    seats = Seat.objects.filter(player=player, left=False, local=False).exclude(table__status=OVER)
    listed = seats.filter(table__private=False, table__game=None)
    if seats.count() >= MAX_OPEN_TABLES or (not private and listed.count() >= MAX_PUBLIC_TABLES):
        message = _("You are at too many tables. Finish or leave one of them first.")
        raise Refusal("too_many", message)


def _new_table(host: Player, options: Options, any_game: bool) -> Table:
    while True:
        code = codes.new(CODE_LENGTH)
        try:
            with transaction.atomic():
                return Table.objects.create(
                    code=code,
                    host=host,
                    private=options.private,
                    any_game=any_game,
                    fit_board=options.fit_board,
                    **game_options(options),
                )
        except IntegrityError:
            if not Table.objects.filter(code=code).exists():
                raise
