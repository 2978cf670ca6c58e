"""Actions that change the table too: a missed turn, a place, a removal, the end and its wins."""

import time
from collections.abc import Callable
from contextlib import suppress

from games import log
from games.play import Head, Last
from lobby.models import OVER, PLAYING, Seat
from lobby.tables import lost_seats
from lobby.tables.draft import Draft, not_now
from wire import outages

DEPARTURES = ("resign", "removed")


class LostRace(Exception):
    """Another action took that `seq`."""


def changes_table(before: Head, after: Head) -> bool:
    """Does this action need `commit`? The rest only add to the game's log."""
    return log.settles(before, after) or _expired(before, after)


def commit(draft: Draft, game: int, head: Head) -> None:
    """Store an action that settles a place or misses a turn, with what follows for the table."""
    table, last = draft.table, head.last
    if table.game is None or table.game.pk != game:
        raise LostRace
    before = draft.head
    if last and last.action in DEPARTURES and _computer_takes_over(draft, head.seq, last):
        return
    draft.forget_head()
    head.at = max(head.at, draft.now.timestamp())  # The wait for the lock is nobody's turn.
    if not log.append(table.game, head):
        raise LostRace
    draft.changed = True
    for seat in draft.seats:
        if last and last.seat is not None and last.seat == seat.number:
            seat.expired += _expired(before, head)
            if last.action in DEPARTURES:
                _mark_out(draft, seat, last)
        if head.position.over and seat.number is not None:
            seat.wins += head.position.places.get(seat.number) == 1
    if head.position.over:
        table.status, table.votes = OVER, {}
        table.time_up = table.time_counted = None


def commit_unless_late(draft: Draft, game: int, head: Head) -> None:
    """A timer that had to wait for the database may have overtaken the player's own action."""
    decided = head.at
    commit(draft, game, head)
    if head.last and head.last.by == "timer" and time.time() - decided > outages.SLOW_SECONDS:
        outages.note_trouble()
        raise not_now()


def attempt(draft: Draft, step: Callable[[Head], Head]) -> None:
    """Store an action that carries no `seq`. If it loses its race to a move, try it again."""
    with suppress(LostRace):
        commit(draft, draft.setup.id, step(draft.head))


def end(draft: Draft, step: Callable[[Head], Head]) -> None:
    """End any running game with this action."""
    while draft.table.status == PLAYING:
        attempt(draft, step)


def _computer_takes_over(draft: Draft, seq: int, departure: Last) -> bool:
    """While a person is left in the team, a computer plays on, and the game's log shows nothing.

    Decided here, under the lock, since both partners may go at the same moment.
    """
    in_play = {seat.number: seat for seat in draft.still_playing()}
    leaving = in_play.pop(departure.seat, None)
    if leaving is None or departure.seat is None or seq != draft.head.seq + 1:
        draft.forget_head()
        raise LostRace
    team = draft.head.position.side_of(departure.seat)
    if not any(seat.player_id for number, seat in in_play.items() if number in team):
        return False
    assert draft.table.game is not None
    draft.table.game.participants.filter(seat=departure.seat).update(out=departure.action)
    _mark_out(draft, leaving, departure)
    return True


def _mark_out(draft: Draft, seat: Seat, departure: Last) -> None:
    seat.out, seat.stand_in = departure.action, False
    if departure.action == "removed":
        lost_seats.note(draft, seat, departure.reason)


def _expired(before: Head, after: Head) -> bool:
    return any(now > then for then, now in zip(before.missed, after.missed, strict=True))
