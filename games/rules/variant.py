"""What all the games share, and the points at which each may differ."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from games.rules.board import Board, Steps
from games.rules.moves import Move, Obstacle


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
    quick_opening: Steps
    pieces_to_win: int = 4
    play_on: bool = False
    open_road: bool = False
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
        """Whether two pieces can stand together on this step."""

    def holds_yard(self, own: Steps) -> bool:
        """Whether a seat with these pieces may not take its last one out of the yard."""
        return False

    def has_finished(self, own: Steps) -> bool:
        return own.count(self.board.centre) >= self.pieces_to_win
