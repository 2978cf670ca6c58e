"""Seats, steps and squares: where each seat's path runs, and where two paths meet."""

from collections.abc import Sequence

YARD = -1
SEATS = range(4)
COLOURS = ("red", "green", "yellow", "blue")
SEATING = {2: (0, 2), 3: (0, 1, 2), 4: (0, 1, 2, 3)}

Square = tuple[int, int]
Steps = tuple[int, ...]
Pieces = tuple[Steps, ...]


def turned(squares: Sequence[Square], size: int, quarters: int) -> tuple[Square, ...]:
    """The same squares with the board turned clockwise."""
    for _ in range(quarters):
        squares = [(column, size - 1 - row) for row, column in squares]
    return tuple(squares)


class Board:
    """A square grid with red's path on it. Each next seat's path is turned a quarter."""

    def __init__(self, size: int, path: Sequence[Square], lanes: Steps) -> None:
        self.size = size
        self.lanes = lanes
        self.centre = len(path) - 1
        self.paths = tuple(turned(path, size, seat) for seat in SEATS)
        # crossings[n][step]: my step on the square where the nth seat after me has that step.
        # The yard, the centre and squares off my path are left out.
        mine = {square: step for step, square in enumerate(path[:-1])}
        self.crossings = tuple(
            {step: mine[square] for step, square in enumerate(theirs) if square in mine}
            for theirs in self.paths
        )

    def enemies(self, pieces: Pieces, seat: int) -> dict[int, list[int]]:
        """For each step of this seat's path with enemies on it, the seat of each such piece."""
        found: dict[int, list[int]] = {}
        for offset in (1, 2, 3):
            other = (seat + offset) % 4
            crossing = self.crossings[offset]
            for step in pieces[other]:
                if step in crossing:
                    found.setdefault(crossing[step], []).append(other)
        return found
