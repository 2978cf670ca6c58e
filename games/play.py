"""The one way that a game changes, for people, computers and the clock alike.

Each function validates and returns the next head. Nothing has happened until `games.log` or
`games.writer` has stored it.
"""

from functools import cached_property
from typing import Literal

import msgspec
from django.utils.translation import gettext_lazy as _

from games import dice
from games.rules import Move, Position
from wire.refusals import Refusal

By = Literal["player", "computer", "timer"]


class Setup(msgspec.Struct, frozen=True):
    """What never changes during a game."""

    id: int
    key: str
    server_seed: str
    player_seeds: tuple[str, ...]
    computers: frozenset[int]

    def __repr__(self) -> str:
        return f"<Setup of {self.key}>"  # never the seed


class Blocked(msgspec.Struct, frozen=True):
    origin: int
    reason: str
    number: int | None


class Last(msgspec.Struct, frozen=True, omit_defaults=True):
    """An action as players are told of it."""

    action: str
    seat: int | None
    roll: int | None
    origin: int | None
    by: str
    target: int | None = None
    captures: int | None = None
    obstacles: tuple[Blocked, ...] = ()
    again: str | None = None
    stalemate: bool = False
    reason: str = ""
    moved: int | None = None
    """Whose piece it was, if the partner's."""


class Head(msgspec.Struct, dict=True):
    """A game after its newest action."""

    seq: int
    text: str
    at: float
    roll: int | None = None
    rolls: int = 0
    missed: str = "0000"
    last: Last | None = None

    @cached_property
    def position(self) -> Position:
        return Position.parse(self.text)


def stale() -> Refusal:
    return Refusal("stale", _("The game has moved on since then."))


def expect(head: Head, seats: frozenset[int], seq: int) -> None:
    """Refuse unless one of these seats is to act, after action `seq`."""
    require_running(head)
    if seq != head.seq:
        raise stale()
    if head.position.turn not in seats:
        raise Refusal("not_your_turn", _("It is not your turn."))


def require_running(head: Head) -> None:
    if head.position.over:
        raise Refusal("game_over", _("This game is over."))


def roll(setup: Setup, head: Head, now: float, by: By = "player") -> Head:
    if head.roll is not None:
        raise Refusal("illegal_move", _("You have rolled already. Move a piece."))
    position = head.position
    rolled = dice.roll(setup.server_seed, setup.player_seeds, head.rolls, position.faces)
    if position.moves(rolled):
        last = describe(position, "roll", position.turn, rolled, None, by)
        after = _follow(head, position, last, now, pending=rolled)
    else:
        last = describe(position, "pass", position.turn, rolled, None, by)
        after = _follow(head, position.play(rolled, None), last, now)
    after.rolls += 1
    return after


def move(setup: Setup, head: Head, origin: int, now: float, by: By = "player") -> Head:
    if head.roll is None:
        raise Refusal("illegal_move", _("Roll first, then move."))
    position = head.position
    chosen = move_from(position, head.roll, origin)
    last = describe(position, "move", position.turn, head.roll, chosen, by)
    return _follow(head, position.play(head.roll, chosen).unless_only(setup.computers), last, now)


def leave(setup: Setup, head: Head, seat: int, now: float, reason: str = "") -> Head:
    """The seat resigns or, with a reason, is removed."""
    require_running(head)
    position = head.position
    if seat not in position.playing:
        raise Refusal("game_over", _("The game is over for that seat."))
    after = position.leave(seat).unless_only(setup.computers)
    roll_stands = after.turn == position.turn
    last = describe(
        position,
        "removed" if reason else "resign",
        seat,
        None if roll_stands else head.roll,
        None,
        "timer" if reason in ("missed", "stalling", "offline") else "player",
        reason,
    )
    return _follow(head, after, last, now, pending=head.roll if roll_stands else None)


def abandon(head: Head, now: float, by: By = "timer") -> Head:
    require_running(head)
    last = describe(head.position, "abandoned", None, head.roll, None, by)
    return _follow(head, head.position.abandon(), last, now)


def call(head: Head, now: float, by: By = "timer") -> Head:
    """End the game by standing: its time is up, or the players have agreed."""
    require_running(head)
    last = describe(head.position, "called", None, head.roll, None, by)
    return _follow(head, head.position.conclude(), last, now)


def with_missed(head: Head, seat: int, count: int) -> str:
    return f"{head.missed[:seat]}{count}{head.missed[seat + 1 :]}"


def move_from(position: Position, rolled: int, origin: int) -> Move:
    for legal in position.moves(rolled):
        if legal.origin == origin:
            return legal
    raise Refusal("illegal_move", _("That piece can't move with this roll."))


def obstacles(position: Position, rolled: int) -> tuple[Blocked, ...]:
    return tuple(Blocked(o.origin, o.reason, o.number) for o in position.obstacles(rolled))


def describe(
    before: Position,
    action: str,
    seat: int | None,
    rolled: int | None,
    made: Move | None,
    by: str,
    reason: str = "",
) -> Last:
    """An action, with what the rules say of it, so that no page needs to know them."""
    if made is not None and rolled is not None:
        return Last(
            *(action, seat, rolled, made.origin, by),
            target=made.target,
            captures=made.captures,
            again=before.again(rolled, made),
            stalemate=before.breaks_stalemate(rolled, made),
            moved=None if before.mover == seat else before.mover,
        )
    if action == "pass" and rolled is not None:
        why, again = obstacles(before, rolled), before.again(rolled, None)
        moved = None if before.mover == seat else before.mover
        return Last(action, seat, rolled, None, by, obstacles=why, again=again, moved=moved)
    frees = action != "roll" and seat is not None and before.leaving_breaks_stalemate(seat)
    return Last(action, seat, rolled, None, by, stalemate=frees, reason=reason)


def _follow(
    head: Head, position: Position, last: Last, now: float, pending: int | None = None
) -> Head:
    missed = head.missed
    if last.by == "player" and last.seat is not None and missed[last.seat] != "0":
        missed = with_missed(head, last.seat, 0)
    text = head.text if position is head.position else str(position)
    after = Head(head.seq + 1, text, now, pending, head.rolls, missed, last)
    after.position = position
    return after
