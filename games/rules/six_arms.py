"""The board for six: Classic's arms round a hexagon, which fits no grid."""

import cmath
import math
from collections.abc import Sequence

from games.rules.board import Board, Square

ARMS = 6
LENGTH = 6
SIZE = 18
CENTRE: Square = (-1, 0)
# An arm's columns, as its own seat sees them.
OUT, HOME, IN = 0, 1, 2
APOTHEM = 1.5 * math.sqrt(3)  # Of the hexagon, whose sides are three squares long.


class SixArms(Board):
    """A square's id is its arm, and `3 * depth + column` with depth 0 beside the centre."""

    seats = ARMS
    seating = {2: (0, 3), 3: (0, 2, 4), 4: (0, 1, 3, 4), 5: (0, 1, 2, 3, 4), 6: (0, 1, 2, 3, 4, 5)}

    def path_of(self, seat: int, red_path: Sequence[Square]) -> tuple[Square, ...]:
        return (*(((arm + seat) % ARMS, index) for arm, index in red_path[:-1]), CENTRE)

    def point(self, square: Square) -> tuple[float, float]:
        arm, index = square
        depth, column = divmod(index, 3)
        upright = 0j if square == CENTRE else complex(column - HOME, APOTHEM + 0.5 + depth)
        spot = upright * cmath.rect(1, math.tau * arm / ARMS)
        return round(SIZE / 2 + spot.real, 3), round(SIZE / 2 + spot.imag, 3)


def _red_path() -> list[Square]:
    inwards, tip = range(LENGTH - 2, -1, -1), 3 * (LENGTH - 1)
    sixth = [(0, 3 * depth + OUT) for depth in inwards]
    sixth += [(1, 3 * depth + IN) for depth in range(LENGTH)]
    sixth += [(1, tip + HOME), (1, tip + OUT)]
    ring = [((arm + seat) % ARMS, index) for seat in range(ARMS) for arm, index in sixth]
    return [*ring[:-1], *((0, 3 * depth + HOME) for depth in inwards), CENTRE]


SIX_ARMS = SixArms(SIZE, _red_path(), lanes=(0, 77))
