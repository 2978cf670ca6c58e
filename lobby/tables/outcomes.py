"""Actions that change the table too: a missed turn, a place, a removal, the end and its wins."""

from games import log
from games.play import Head
from lobby.models import OVER
from lobby.tables import lost_seats
from lobby.tables.draft import Draft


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
    draft.forget_head()
    head.at = max(head.at, draft.now.timestamp())  # The wait for the lock is nobody's turn.
    if not log.append(table.game, head):
        raise LostRace
    draft.changed = True
    for seat in draft.seats:
        if last and last.seat is not None and last.seat == seat.number:
            seat.expired += _expired(before, head)
            if last.action in ("resign", "removed"):
                seat.out, seat.stand_in = last.action, False
            if last.action == "removed":
                lost_seats.note(draft, seat, last.reason)
        if head.position.over and seat.number is not None:
            seat.wins += head.position.places.get(seat.number) == 1
    if head.position.over:
        table.status, table.votes = OVER, {}


def _expired(before: Head, after: Head) -> bool:
    return any(now > then for then, now in zip(before.missed, after.missed, strict=True))
