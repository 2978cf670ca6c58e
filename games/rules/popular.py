"""Popular Ludo, as most phone apps play it: nothing blocks, and stars and pairs are shared."""

from dataclasses import replace

from games.rules.board import YARD, Steps
from games.rules.classic import CLASSIC, STARS
from games.rules.moves import Move, Obstacle
from games.rules.six_arms import SIX_ARMS
from games.rules.variant import Variant


class Popular(Variant):
    family = "popular"
    longest_run = 2

    def land(
        self, origin: int, target: int, own: Steps, enemies: dict[int, list[int]]
    ) -> Move | Obstacle:
        there = enemies.get(target, [])
        captures = len(there) == 1 and target not in self.safe
        return Move(origin, target, there[0] if captures else None)

    def may_share(self, step: int, same_colour: bool) -> bool:
        return True


POPULAR = Popular(
    name="popular",
    board=CLASSIC.board,
    safe=STARS,
    faces=(1, 2, 3, 4, 5, 6),
    entry_roll=6,
    repeat_rolls=frozenset({6}),
    bonus_roll=True,
    opening=(YARD, YARD, YARD, YARD),
    quick_opening=(0, 0, 0, 0),
)

POPULAR6 = replace(POPULAR, name="popular6", board=SIX_ARMS, safe=STARS | {52, 60, 65, 73})
