"""What only the host may do."""

from django.utils.translation import gettext_lazy as _

from accounts import gates
from accounts.identity import Identity
from games import offer
from lobby.models import OVER, WAITING, Seat, game_options
from lobby.tables import lost_seats, options, rematch
from lobby.tables.draft import Draft, not_host, not_now
from wire.refusals import Refusal

MAX_TURNED_AWAY = 100


def add_computer(draft: Draft, player: int | None, level: str) -> None:
    options.check_level(level)
    _require_host(draft, player, WAITING)
    draft.require_free_seat()
    draft.seats.append(Seat(level=level))


def turn_away(draft: Draft, player: int | None, seat_id: int) -> None:
    """Free a seat. One at a shared device can also be freed from that device."""
    table = draft.table
    if not any(seat.local and seat.pk == seat_id for seat in draft.seats_of(player)):
        _require_host(draft, player, WAITING)
    draft.require_status(WAITING)
    unwanted = draft.seat_by_id(seat_id)
    if unwanted.level or unwanted.local:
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
    offer.require(wanted.variant)
    gates.require(who, gates.closed(), options.family(wanted.variant))
    # Computers give way to a smaller table; people don't.
    while len(draft.occupied) > wanted.players:
        computer = next((seat for seat in reversed(draft.occupied) if seat.level), None)
        if computer is None:
            message = _("More people are sitting here than that number of players.")
            raise Refusal("bad_request", message)
        draft.drop(lambda seat, computer=computer: seat is computer)  # type: ignore[misc]
    table.next_options, table.fit_board = game_options(wanted), wanted.fit_board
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
        raise not_host()
    draft.require_status(*statuses)
