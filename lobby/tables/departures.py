"""Leaving a game: resigning, being removed, a stand-in, and closing the table."""

import time

from django.utils.translation import gettext_lazy as _

from games import play
from lobby.models import PLAYING
from lobby.tables import deadlines, lost_seats, outcomes, table_view
from lobby.tables.draft import Draft, not_now, not_seated
from wire.refusals import Refusal


def resign(draft: Draft, player: int | None, number: int | None) -> None:
    own = [seat.number for seat in draft.seats_of(player) if number in (None, seat.number)]
    if not own:
        raise not_seated()
    draft.require_status(PLAYING)
    if not _in_play(draft, own):
        raise Refusal("game_over", _("The game is over for that seat."))
    _take_out(draft, own)


def remove_absent(draft: Draft, player: int | None, number: int) -> None:
    _require_overdue(draft, player, number)
    _take_out(draft, [number], "voted")


def stand_in(draft: Draft, player: int | None, number: int) -> None:
    _require_overdue(draft, player, number)
    absent = next(seat for seat in draft.seats if seat.number == number)
    # A device that is offline takes everyone who shares it along.
    for seat in draft.seats_of(absent.player_id) if absent.offline_since else [absent]:
        seat.stand_in = seat in draft.still_playing()


def come_back(draft: Draft, player: int | None) -> None:
    for seat in draft.seats_of(draft.require_seat(player)):
        if seat.stand_in:
            seat.stand_in = False
            draft.table.resumed = draft.now


def evict(draft: Draft, player: int, reason: str = "") -> None:
    """Take the player from the game and the table: by resigning or, with a reason, by removal."""
    if draft.table.status == PLAYING:
        _take_out(draft, [seat.number for seat in draft.seats_of(player)], reason)
    draft.drop(lambda seat: seat.player_id == player)


def close(draft: Draft, reason: str = "closed") -> None:
    """Abandon any running game and send everyone away, which ends the table."""
    abandon(draft)
    lost_seats.free(draft, draft.occupied, reason)


def abandon(draft: Draft, by: play.By = "timer") -> None:
    outcomes.end(draft, lambda head: play.abandon(head, time.time(), by))


def _take_out(draft: Draft, numbers: list[int | None], reason: str = "") -> None:
    people = [seat.number for seat in draft.still_playing() if seat.player_id]
    if len(people) > 1 and set(people).issubset(numbers):
        # Everyone at one screen gives up together. One by one, the last of them would win.
        abandon(draft, "player")
    while seats := _in_play(draft, numbers):
        outcomes.attempt(
            draft, lambda head: play.leave(draft.setup, head, seats[0], time.time(), reason)
        )


def _in_play(draft: Draft, numbers: list[int | None]) -> list[int]:
    playing = (seat.number for seat in draft.still_playing())
    return sorted(number for number in playing if number is not None and number in numbers)


def _require_overdue(draft: Draft, player: int | None, number: int) -> None:
    own = draft.seats_of(draft.require_seat(player))
    draft.require_status(PLAYING)
    view, playing = table_view.of(draft), draft.still_playing()
    absent = view.by_number.get(number)
    if view.turn_seconds or not absent or absent.player == player:
        raise not_now()
    if not any(seat in playing for seat in own):
        raise not_now()
    until = deadlines.awaited_until(view, draft.head, absent)
    if until is None or draft.now.timestamp() < until:
        raise Refusal("not_now", _("That player still has time to come back."))
