"""A guest who comes back in another browser is a stranger to the site, but not to their friends."""

from django.utils.translation import gettext_lazy as _

from accounts import identity
from accounts.identity import Identity
from accounts.models import Player
from lobby.models import PLAYING, WAITING, LostSeat, Seat
from lobby.tables import admission, attendance, lost_seats
from lobby.tables.admission import Access, TableNotFound
from lobby.tables.draft import Draft, not_now
from wire.limits import Limit
from wire.refusals import Refusal

MAX_REQUESTS = 4
ASKING = Limit("seat-requests", 5, 600)


def ask(draft: Draft, who: Identity, number: int | None, seat_id: int | None) -> None:
    """A seat is named by its number or, since it has none before the game, by its id."""
    table, player = draft.table, who.require_name()
    draft.require_status(WAITING, PLAYING)
    if admission.access(who, draft.people) is Access.HIDDEN:
        raise TableNotFound
    admission.require_welcome(player, table)
    if seat_id is None and number is not None:
        seat_id = next((seat.pk for seat in draft.seats if seat.number == number), None)
    wanted = _open_seat(draft, seat_id, player)
    if wanted is None:
        raise not_now()
    ASKING.spend(player)
    others = [request for request in table.seat_requests if request["player"] != player]
    request = {"player": player, "name": who.name, "seat": wanted.number, "id": wanted.pk}
    table.seat_requests = [*others, request][-MAX_REQUESTS:]


def answer(draft: Draft, player: int | None, asker: str, accept: bool) -> None:
    table = draft.table
    draft.require_seat(player)
    request = next((r for r in table.seat_requests if str(r["player"]) == asker), None)
    if request is None:
        raise Refusal("not_found", _("That request has been answered or withdrawn."))
    table.seat_requests = [other for other in table.seat_requests if other is not request]
    wanted = _open_seat(draft, request["id"], request["player"])
    if accept and wanted:
        attendance.require_long_gone(draft, wanted)
        if admission.access(identity.of_id(request["player"]), draft.people) is not Access.HIDDEN:
            hand_over(draft, wanted, request["player"], "replaced")


def take_back(draft: Draft, player: int | None) -> None:
    """A seat's first owner needs nobody's consent: whoever asked for it may not have been them."""
    claims = LostSeat.objects.filter(table_code=draft.table.code, reason="replaced")
    claim = claims.filter(player=player or 0).first()
    seat = next((seat for seat in draft.occupied if claim and seat.pk == claim.seat_id), None)
    if claim is None or seat is None or draft.seats_of(player):
        raise not_now()
    claims.filter(seat=seat, pk__gt=claim.pk).delete()
    hand_over(draft, seat, claim.player_id, "taken_back")


def settle(draft: Draft) -> None:
    draft.table.seat_requests = [
        request
        for request in draft.table.seat_requests
        if request["player"] in draft.present
        and _open_seat(draft, request["id"], request["player"])
    ]


def _open_seat(draft: Draft, seat_id: int | None, asker: int) -> Seat | None:
    """The seat, if it may be asked for: a guest's, offline, at a private table."""
    if not draft.table.private or any(seat.player_id == asker for seat in draft.seats):
        return None
    for seat in draft.still_playing() if draft.table.game else draft.seats:
        if seat.pk == seat_id and seat.player and seat.player.is_guest and seat.offline_since:
            return seat
    return None


def hand_over(draft: Draft, wanted: Seat, player: int, reason: str) -> None:
    table, newcomer = draft.table, Player.objects.get(pk=player)
    seats = draft.seats_of(wanted.player_id)
    lost_seats.forget(draft, player)
    for seat in seats:
        lost_seats.note(draft, seat, reason)
        seat.player, seat.stand_in = newcomer, False
        if table.game is None:
            seat.seed = ""  # Their browser will want its own say in the dice.
    if table.game is not None and table.status == PLAYING:  # A result stays whose it was.
        numbers = [seat.number for seat in seats if seat.number is not None]
        table.game.participants.filter(seat__in=numbers).update(player=newcomer)
    if table.host_id not in draft.people:
        table.host = newcomer
