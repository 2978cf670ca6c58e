"""Ludo Twist: a grid of shared squares, cowrie shells, and a centre that a capture unlocks."""

from games.rules.board import YARD, Board, Square, Steps
from games.rules.moves import Move, Obstacle
from games.rules.variant import Variant

REAL_SHELLS = (1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 8)


class Twist(Variant):
    family = "twist"
    centre_is_locked = True

    def land(
        self, origin: int, target: int, own: Steps, enemies: dict[int, list[int]]
    ) -> Move | Obstacle:
        if target in self.safe:
            return Move(origin, target)
        if target in own:
            return Obstacle(origin, "own_piece")
        return Move(origin, target, enemies[target][0] if target in enemies else None)

    def may_share(self, step: int, same_colour: bool) -> bool:
        return step in self.safe

    def holds_yard(self, own: Steps) -> bool:
        return own.count(YARD) == 1 and self.board.centre not in own


def _twist(name: str, lanes: Steps, grid: str) -> Twist:
    """Build a variant from a picture of red's steps, in which * marks a safe square."""
    rows = [line.split() for line in grid.strip().splitlines()]
    squares: dict[int, Square] = {
        int(cell.rstrip("*")): (row, column)
        for row, cells in enumerate(rows)
        for column, cell in enumerate(cells)
    }
    return Twist(
        name=name,
        board=Board(len(rows), [squares[step] for step in sorted(squares)], lanes),
        safe=frozenset(int(cell[:-1]) for cell in grid.split() if cell.endswith("*")),
        faces=(1, 2, 3, 4, 8),
        entry_roll=8,
        repeat_rolls=frozenset({4, 8}),
        bonus_roll=True,
        opening=(YARD, YARD, YARD, YARD),
        quick_opening=(YARD, 0, 0, 0),
    )


TWIST5 = _twist(
    "twist5",
    lanes=(0, 16),
    grid="""
        10   9   8*  7   6
        11  18  19  20   5
        12* 17  24* 21   4*
        13  16  23  22   3
        14  15   0*  1   2
    """,
)

TWIST7 = _twist(
    "twist7",
    lanes=(0, 24, 40),
    grid="""
        15  14  13  12* 11  10   9
        16  28* 29  30  31  32*  8
        17  27  42  43  44  33   7
        18* 26  41  48* 45  34   6*
        19  25  40  47  46  35   5
        20  24* 39  38  37  36*  4
        21  22  23   0*  1   2   3
    """,
)
