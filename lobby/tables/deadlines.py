"""What happens at a table if nobody acts, and when. All of it follows from what is stored."""

from typing import Literal, NamedTuple

from django.conf import settings

from games import bots, play
from games.play import Head, Setup
from lobby.tables.table_view import SeatView, TableView

MAX_MISSED = 3
MAX_EXPIRED = 6
"""At a public table, in one game, whether in a row or not."""
ASKED_FOR_SECONDS = 60
"""A seat that someone has asked for waits this much longer, so that the others can answer."""
STAND_IN_LEVEL = "medium"
# How long each kind of action stays in view before a computer follows it, at LUDO_PACE 1.
PAUSES = {"roll": 0.8, "move": 0.55, "pass": 1.2}
OTHER_PAUSE = 1.0
STEP_PAUSE = 0.05
CAPTURE_PAUSE = 0.9
"""The pages hold a capture in view, and more briefly a piece that reaches the centre."""
FINISH_PAUSE = 0.6
SPEEDS = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.2}
SHORTEST_PASS = 0.8
"""Only the die tells of a roll that can't be played, so it stays long enough to be read."""


class Deadline(NamedTuple):
    at: float
    kind: Literal["computer", "finish_turn", "timeout", "offline"]
    seat: SeatView
    last_chance: bool = False

    @property
    def costs_a_player(self) -> bool:
        return self.kind in ("timeout", "offline")


def turn_started(view: TableView, head: Head) -> float:
    return max(head.at, view.resumed)


def for_turn(view: TableView, head: Head) -> Deadline | None:
    turn, last = head.position.turn, head.last
    if turn is None or view.paused:
        return None
    seat, started = view.by_number[turn], turn_started(view, head)
    if seat.level or seat.stand_in:
        return Deadline(started + _pause(view, head), "computer", seat)
    if view.turn_seconds is None:
        return None
    if last and last.by == "timer" and last.seat == turn and head.at >= view.resumed:
        # The others have waited once for this turn, and shouldn't again for its move.
        return Deadline(started + _pause(view, head), "finish_turn", seat)
    return Deadline(started + view.turn_seconds, "timeout", seat, is_last_chance(view, seat))


def is_last_chance(view: TableView, seat: SeatView) -> bool:
    """Would one more expired turn remove this player, even if it isn't the third in a row?"""
    return not view.private and seat.expired >= MAX_EXPIRED - 1


def awaited_since(view: TableView, head: Head, seat: SeatView) -> float | None:
    """Since when the others have waited for this player: offline, or on turn with no timer."""
    if seat.player is None or seat.out or seat.awaited or view.paused or view.solo:
        return None
    since = None if seat.offline_since is None else max(seat.offline_since, view.resumed)
    if view.turn_seconds is None and seat.number == head.position.turn and not seat.stand_in:
        started = turn_started(view, head)
        since = started if since is None else min(since, started)
    return since if since is not None and seat.number in head.position.playing else None


def awaited_until(view: TableView, head: Head, seat: SeatView) -> float | None:
    """When the timer removes this player or, without a timer, the others may."""
    if (since := awaited_since(view, head, seat)) is None:
        return None
    asked_for = view.turn_seconds and any(r["id"] == seat.id for r in view.seat_requests)
    return since + settings.LUDO_RECONNECT_SECONDS + (ASKED_FOR_SECONDS if asked_for else 0)


def upcoming(view: TableView, head: Head) -> Deadline | None:
    soonest = for_turn(view, head)
    if soonest is not None and view.turn_seconds is not None:
        for seat in view.seats:
            at = None if seat.offline_since is None else awaited_until(view, head, seat)
            if at is not None and at < soonest.at:
                soonest = Deadline(at, "offline", seat)
    return soonest


def choice(head: Head, deadline: Deadline) -> int | None:
    """The origin that the server would move from, if it is a move that is due."""
    if head.roll is None or deadline.kind == "offline":
        return None
    move = bots.choose(head.position, head.roll, deadline.seat.level or STAND_IN_LEVEL)
    assert move is not None, "a pending roll can be played"
    return move.origin


def carry_out(setup: Setup, head: Head, deadline: Deadline, origin: int | None, now: float) -> Head:
    """The action that the deadline calls for, moving from `origin` if it is a move."""
    number = deadline.seat.number
    assert number is not None
    if deadline.kind == "offline":
        return play.leave(setup, head, number, now, "offline")
    missed = int(head.missed[number])
    if deadline.kind == "timeout" and deadline.seat.offline_since is None:
        missed += 1
        if missed >= MAX_MISSED:
            return play.leave(setup, head, number, now, "missed")
        if deadline.last_chance:
            return play.leave(setup, head, number, now, "stalling")
    by: play.By = "computer" if deadline.kind == "computer" else "timer"
    after = (
        play.roll(setup, head, now, by)
        if origin is None
        else play.move(setup, head, origin, now, by)
    )
    after.missed = play.with_missed(after, number, missed)
    return after


def _pause(view: TableView, head: Head) -> float:
    last = head.last
    seconds = PAUSES.get(last.action, OTHER_PAUSE) if last else OTHER_PAUSE
    if last and last.action == "move" and last.roll:
        seconds += STEP_PAUSE * last.roll
        if last.captures is not None:
            seconds += CAPTURE_PAUSE
        elif (last.origin or 0) < head.position.rules.board.goal <= (last.target or 0):
            seconds += FINISH_PAUSE
    if view.solo:
        seconds *= SPEEDS[view.speed]
    if last and last.action == "pass":
        seconds = max(seconds, SHORTEST_PASS)
    return seconds * settings.LUDO_PACE
