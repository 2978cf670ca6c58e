"""Seats, steps and squares: where each seat's path runs, and where two paths meet."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

YARD = -1
COLOURS = ("red", "green", "yellow", "blue", "orange", "purple")
"""What the seats are called. The colour that a player picks is only paint."""
# Of the boards with four sides. Ask a board for its own.
SEATS = range(4)
SEATING = {2: (0, 2), 3: (0, 1, 2), 4: (0, 1, 2, 3)}

Square = tuple[int, int]  # A square's id. On a grid it is the row and the column.
Steps = tuple[int, ...]
Pieces = tuple[Steps, ...]


def turned(squares: Sequence[Square], size: int, quarters: int) -> tuple[Square, ...]:
    """The same squares with the board turned clockwise."""
    for _ in range(quarters):
        squares = [(column, size - 1 - row) for row, column in squares]
    return tuple(squares)


class Board:
    """A square grid with red's path on it. Each next seat's path is turned a quarter."""

    seats: ClassVar[int] = 4
    seating: ClassVar[Mapping[int, tuple[int, ...]]] = SEATING  # By the number of players.

    def __init__(self, size: int, path: Sequence[Square], lanes: Steps, goals: int = 1) -> None:
        self.size = size
        self.lanes = lanes
        self.centre = len(path) - 1  # The last step.
        self.goal = len(path) - goals  # The first step on which a piece has finished.
        self.paths = tuple(self.path_of(seat, path) for seat in range(self.seats))
        # crossings[n][step]: my step on the square where the nth seat after me has that step.
        # The yard, the centre and squares off my path are left out.
        mine = {square: step for step, square in enumerate(path[:-1])}
        self.crossings = tuple(
            {step: mine[square] for step, square in enumerate(theirs) if square in mine}
            for theirs in self.paths
        )

    def path_of(self, seat: int, red_path: Sequence[Square]) -> tuple[Square, ...]:
        return turned(red_path, self.size, seat)

    def point(self, square: Square) -> tuple[float, float]:
        """The middle of a square as x and y, in squares from the top left."""
        row, column = square
        return column + 0.5, row + 0.5

    def opposite(self, seat: int) -> int:
        return (seat + self.seats // 2) % self.seats

    def enemies(
        self, pieces: Pieces, seat: int, partner: int | None = None
    ) -> dict[int, list[int]]:
        """For each step of this seat's path with enemies on it, the seat of each such piece."""
        found: dict[int, list[int]] = {}
        for offset in range(1, self.seats):
            other = (seat + offset) % self.seats
            if other != partner:
                crossing = self.crossings[offset]
                for step in pieces[other]:
                    if step in crossing:
                        found.setdefault(crossing[step], []).append(other)
        return found

    def their_step(self, seat: int, step: int, other: int) -> int | None:
        """The other seat's step on the square where this one has `step`, if it ever gets there."""
        return self.crossings[(seat - other) % self.seats].get(step)
