"""What a piece can do with a roll, or why it cannot."""

from typing import Literal, NamedTuple

Again = Literal["roll", "capture", "centre", "tries"]
Reason = Literal[
    "needs_entry",
    "overshoot",
    "blockade",
    "star",
    "own_piece",
    "last_in_yard",
    "needs_capture",
    "third_six",
    "clear_start",
    "must_enter",
    "partner_piece",
]


class Move(NamedTuple):
    """A piece's way from one step to another, and the seat whose piece it captures there."""

    origin: int
    target: int
    captures: int | None = None


class Obstacle(NamedTuple):
    """Why the piece on a step cannot move.

    The number is the roll that enters for `needs_entry`, the steps left to the last one for
    `overshoot`, and the step that the blockade stands on for `blockade`.
    """

    origin: int
    reason: Reason
    number: int | None = None


class Locks(NamedTuple):
    """The seats that may not enter the centre yet, and those whose last yard piece is held."""

    centre: tuple[int, ...] = ()
    yard: tuple[int, ...] = ()
