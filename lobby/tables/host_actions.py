"""What only the host may do."""

from django.utils.translation import gettext_lazy as _

from accounts import gates
from accounts.identity import Identity
from lobby.models import OVER, WAITING, Seat, game_options
from lobby.tables import lost_seats, options, rematch
from lobby.tables.draft import Draft, not_now
from wire.refusals import Refusal

MAX_TURNED_AWAY = 100


def add_computer(draft: Draft, player: int | None, level: str) -> None:
    options.check_level(level)
    _require_host(draft, player, WAITING)
    if len(draft.seats) >= draft.table.players:
        raise Refusal("table_full", _("That table is full."))
    draft.seats.append(Seat(level=level))


def turn_away(draft: Draft, player: int | None, seat_id: int) -> None:
    table = draft.table
    _require_host(draft, player, WAITING)
    unwanted = next((seat for seat in draft.seats if seat.pk == seat_id), None)
    if unwanted is None:
        raise Refusal("not_found", _("That seat is free already."))
    if unwanted.level or (unwanted.local and unwanted.player_id == player):
        draft.drop(lambda seat: seat is unwanted)
    elif table.private and unwanted.player_id != player:
        table.turned_away = [*table.turned_away, unwanted.player_id][-MAX_TURNED_AWAY:]
        lost_seats.free(draft, draft.seats_of(unwanted.player_id), "turned_away")
    else:
        raise not_now()


def change_options(draft: Draft, who: Identity, wanted: options.Options) -> None:
    table, wanted = draft.table, options.checked(wanted)
    _require_host(draft, who.player, WAITING, OVER)
    if not table.private:
        raise not_now()
    gates.require(who, gates.closed(), options.family(wanted.variant))
    # Computers give way to a smaller table; people don't.
    while len(draft.occupied) > wanted.players:
        computer = next((seat for seat in reversed(draft.occupied) if seat.level), None)
        if computer is None:
            message = _("More people are sitting here than that number of players.")
            raise Refusal("bad_request", message)
        draft.drop(lambda seat, computer=computer: seat is computer)  # type: ignore[misc]
    table.next_options = game_options(wanted)
    if any(seat.local for seat in draft.occupied):
        table.next_options["turn_seconds"] = None
    # Whoever agreed to a rematch agreed to another game than this.
    draft.set_votes("rematch", [])
    if table.status == WAITING:
        rematch.adopt_next_options(draft)
    elif len(draft.people) == 1:
        rematch.reopen(draft)


def _require_host(draft: Draft, player: int | None, *statuses: str) -> None:
    if draft.require_seat(player) != draft.table.host_id:
        raise Refusal("not_host", _("Only the host can do that."))
    draft.require_status(*statuses)
