"""Who plays in which colour. It is only paint: the rules know seats."""

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from accounts import preferences
from games.records.record import COLOUR_NAMES
from games.rules.board import COLOURS
from lobby.models import WAITING, Seat
from lobby.tables import options
from lobby.tables.draft import Draft
from wire.refusals import Refusal


def pick(draft: Draft, player: int | None, colour: str | None, seat_id: int | None) -> None:
    options.check_colour("colour", colour)
    seat = draft.controlled_seat(player, seat_id)
    if any(other.colour == colour for other in draft.seats if other is not seat):
        raise Refusal("colour_taken", _("Someone else has that colour."))
    seat.colour = colour or ""
    if not seat.local_name:
        remember(seat)


def remember(seat: Seat) -> None:
    """Make this seat's colour its player's setting."""
    player, changes = seat.player, {"colour": seat.colour or None}
    if player is not None:
        # Not under the table's lock: a change to a player locks their row first, then their tables.
        transaction.on_commit(lambda: preferences.save(player, changes), robust=True)


def give_remembered(seat: Seat, seats: list[Seat]) -> None:
    """On sitting down among `seats`, a player gets the colour of their setting if it is free."""
    colour = preferences.of(seat.player)["colour"]
    if colour in _free(seats) and seat.local_name not in COLOUR_NAMES:
        seat.colour = colour


def settle(draft: Draft) -> None:
    """No colour is held twice, and whoever goes by the name of a colour holds that one."""
    if draft.table.status != WAITING:
        return
    seats = draft.seats
    for index, seat in enumerate(seats):
        # Someone who left after a game and came back may find theirs taken.
        if seat.colour not in _free(seats[:index]):
            seat.colour = ""
    nameless = [seat for seat in seats if seat.local_name in COLOUR_NAMES]
    for seat in nameless:
        if not seat.colour and seat.local_name.lower() in _free(seats):
            seat.colour = seat.local_name.lower()
    for seat in nameless:
        seat.colour = seat.colour or _free(seats)[0]
        seat.local_name = seat.colour.title()


def in_play(seats: list[Seat]) -> dict[int, str]:
    """The colour of each seat in a game: the one picked, else its usual one, else a spare."""
    picks = {seat.number: seat.colour for seat in seats if seat.number is not None}
    paints = {
        number: colour or COLOURS[number]
        for number, colour in picks.items()
        if colour or COLOURS[number] not in picks.values()
    }
    spare = (colour for colour in COLOURS if colour not in paints.values())
    return {number: paints.get(number) or next(spare) for number in sorted(picks)}


def of(seat: Seat, paints: dict[int, str]) -> str | None:
    """A seat's colour in the game with these `paints` or, outside it, the one picked."""
    return (seat.colour or None) if seat.number is None else paints[seat.number]


def _free(seats: list[Seat]) -> list[str]:
    return [colour for colour in COLOURS if all(seat.colour != colour for seat in seats)]
