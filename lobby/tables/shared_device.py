"""Several people at one device, at a table where others play from afar."""

from django.utils.translation import gettext_lazy as _

from accounts import names
from games.rules.board import COLOURS
from lobby.models import WAITING, Seat
from lobby.tables.draft import Draft
from wire.refusals import Refusal


def add(draft: Draft, player: int | None, name: str) -> None:
    """Seat one more person at this player's device. With no name, they go by their colour."""
    name = names.clean(name) if name.strip() else COLOURS[0].title()
    own = draft.seats_of(draft.require_seat(player))
    draft.require_status(WAITING)
    if not draft.table.private:  # Strangers would be up against one person with two colours.
        raise Refusal("not_now", _("A device can be shared only at a private table."))
    draft.require_free_seat()
    draft.seats.append(Seat(player=own[0].player, local=True, local_name=name))


def settle(draft: Draft) -> None:
    """Handing a phone over takes time, so there is no turn timer while anyone shares one."""
    if draft.table.status == WAITING:
        shared = any(seat.local for seat in draft.seats)
        draft.table.timer_off = shared and draft.table.turn_seconds is not None
