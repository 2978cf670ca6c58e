"""Classic Ludo: the cross, one die, stars and blockades."""

from games.rules.board import SEATS, YARD, Board, Square, Steps, turned
from games.rules.moves import Move, Obstacle
from games.rules.variant import Variant

SIZE = 15
STARTS = frozenset({0, 13, 26, 39})
STARS = STARTS | {8, 21, 34, 47}


class Classic(Variant):
    family = "classic"
    longest_run = 2

    def land(
        self, origin: int, target: int, own: Steps, enemies: dict[int, list[int]]
    ) -> Move | Obstacle:
        for step in range(target if self.open_road else origin + 1, target + 1):
            if step in enemies and len(enemies[step]) > 1:
                return Obstacle(origin, "blockade", step)
        if target not in enemies:
            return Move(origin, target)
        if target in self.safe and origin != YARD:
            return Obstacle(origin, "star")
        return Move(origin, target, enemies[target][0])

    def may_share(self, step: int, same_colour: bool) -> bool:
        return same_colour


def _red_path() -> list[Square]:
    quarter = [(row, 6) for row in range(13, 8, -1)]
    quarter += [(8, column) for column in range(5, -1, -1)]
    quarter += [(7, 0), (6, 0)]
    ring = [square for seat in SEATS for square in turned(quarter, SIZE, seat)]
    home_stretch = [(row, 7) for row in range(13, 8, -1)]
    return [*ring[:-1], *home_stretch, (7, 7)]


CLASSIC = Classic(
    name="classic",
    board=Board(SIZE, _red_path(), lanes=(0, 51)),
    safe=STARS,
    faces=(1, 2, 3, 4, 5, 6),
    entry_roll=6,
    repeat_rolls=frozenset({6}),
    bonus_roll=False,
    opening=(YARD, YARD, YARD, 0),
    quick_opening=(0, 0, 0, 0),
)
