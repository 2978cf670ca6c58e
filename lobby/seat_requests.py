"""A guest who comes back in another browser is a stranger to the site, but not to their friends."""

from django.utils.translation import gettext_lazy as _

from accounts import identity
from accounts.identity import Identity
from accounts.models import Player
from lobby import admission
from lobby.admission import Access, TableNotFound
from lobby.draft import Draft, not_now
from lobby.models import PLAYING, Seat
from wire.limits import Limit
from wire.refusals import Refusal

MAX_REQUESTS = 4
ASKING = Limit("seat-requests", 5, 600)


def ask(draft: Draft, who: Identity, number: int) -> None:
    table, player = draft.table, who.require_name()
    draft.require_status(PLAYING)
    if admission.access(who, draft.people) is Access.HIDDEN:
        raise TableNotFound
    if any(seat.player_id == player for seat in draft.seats) or not _open_seat(draft, number):
        raise not_now()
    ASKING.spend(player)
    others = [request for request in table.seat_requests if request["player"] != player]
    request = {"player": player, "name": who.name, "seat": number}
    table.seat_requests = [*others, request][-MAX_REQUESTS:]


def answer(draft: Draft, player: int | None, asker: str, accept: bool) -> None:
    table = draft.table
    draft.require_seat(player)
    request = next((r for r in table.seat_requests if str(r["player"]) == asker), None)
    if request is None:
        raise Refusal("not_found", _("That request has been answered or withdrawn."))
    table.seat_requests = [other for other in table.seat_requests if other is not request]
    wanted = _open_seat(draft, request["seat"])
    if accept and wanted:
        if admission.access(identity.of_id(request["player"]), draft.people) is Access.HIDDEN:
            return
        assert table.game is not None
        newcomer = Player.objects.get(pk=request["player"])
        seats = draft.seats_of(wanted.player_id)
        for seat in seats:
            seat.player = newcomer
        table.game.participants.filter(seat__in=[s.number for s in seats]).update(player=newcomer)
        if table.host_id not in draft.people:
            table.host = newcomer


def settle(draft: Draft) -> None:
    draft.table.seat_requests = [
        request
        for request in draft.table.seat_requests
        if request["player"] in draft.present and _open_seat(draft, request["seat"])
    ]


def _open_seat(draft: Draft, number: int) -> Seat | None:
    """The seat, if it may be asked for: a guest's, offline, in a running private game."""
    for seat in draft.still_playing() if draft.table.private else ():
        if seat.number == number and seat.player and seat.player.is_guest and seat.offline_since:
            return seat
    return None
