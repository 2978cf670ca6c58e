"""What all the games share, and the points at which each may differ."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from dataclasses import dataclass
from typing import ClassVar

from games.rules.board import YARD, Board, Steps
from games.rules.moves import Move, Obstacle, Reason


@dataclass(frozen=True, eq=False, kw_only=True)
class Variant(ABC):
    """A game's rules. A house rule makes a copy with a field or two changed."""

    family: ClassVar[str]
    # Whether a seat must capture before it may enter the centre.
    centre_is_locked: ClassVar[bool] = False
    # How many entry rolls in a row may be played, if there is a limit.
    longest_run: ClassVar[int | None] = None

    name: str
    board: Board
    safe: frozenset[int]  # Steps on the shared squares; they are the same for every seat.
    faces: tuple[int, ...]
    entry_roll: int
    repeat_rolls: frozenset[int]
    bonus_roll: bool  # Whether a capture or reaching the centre earns another roll.
    opening: Steps
    quick_opening: Steps = ()
    pieces_to_win: int = 4
    play_on: bool = False
    open_road: bool = False
    tries: int = 1  # The rolls that a seat gets when only the entry roll can help it.
    teams: bool = False
    house_rules: tuple[str, ...] = ()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Variant):
            return NotImplemented
        return (self.name, self.house_rules) == (other.name, other.house_rules)

    def __hash__(self) -> int:
        return hash((self.name, self.house_rules))

    @abstractmethod
    def land(
        self, origin: int, target: int, own: Steps, enemies: dict[int, list[int]]
    ) -> Move | Obstacle:
        """What comes of taking a piece to a step, given the other pieces on its path."""

    @abstractmethod
    def may_share(self, step: int, same_colour: bool) -> bool:
        """Whether two pieces can stand together on this step. Partners count as one colour."""

    def holds_yard(self, own: Steps) -> bool:
        """Whether a seat with these pieces may not take its last one out of the yard."""
        return False

    def duty(self, own: Steps, moves: list[Move]) -> tuple[Move, Reason] | None:
        """The one among these moves that must be played, and why the others may not."""
        return None

    def unparked(self, own: Steps) -> Steps:
        """The pieces that are not yet as far as they can go."""
        return own[: bisect_left(own, self.board.centre)]

    def needs_entry(self, own: Steps) -> bool:
        return self.unparked(own)[-1:] == (YARD,)

    def has_finished(self, own: Steps) -> bool:
        return len(own) - bisect_left(own, self.board.goal) >= self.pieces_to_win

    def partner(self, seat: int) -> int | None:
        return self.board.opposite(seat) if self.teams else None
