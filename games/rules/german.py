"""German Ludo: one piece to a square, nowhere safe, four goal squares, and two duties."""

from games.rules.board import SEATS, YARD, Board, Square, Steps, turned
from games.rules.moves import Move, Obstacle, Reason
from games.rules.variant import Variant

SIZE = 11
DUTIES: dict[int, Reason] = {0: "clear_start", YARD: "must_enter"}  # By origin, the first first.


class German(Variant):
    family = "german"

    def land(
        self, origin: int, target: int, own: Steps, enemies: dict[int, list[int]]
    ) -> Move | Obstacle:
        if target in own:
            return Obstacle(origin, "own_piece")
        return Move(origin, target, enemies[target][0] if target in enemies else None)

    def may_share(self, step: int, same_colour: bool) -> bool:
        return False

    def duty(self, own: Steps, moves: list[Move]) -> tuple[Move, Reason] | None:
        if YARD not in own:
            return None
        due = (
            (move, why) for origin, why in DUTIES.items() for move in moves if move.origin == origin
        )
        return next(due, None)

    def unparked(self, own: Steps) -> Steps:
        last = self.board.centre
        while own and own[-1] == last:
            own, last = own[:-1], last - 1
        return own


def _red_path() -> list[Square]:
    quarter = [(row, 4) for row in range(10, 5, -1)]
    quarter += [(6, column) for column in range(3, -1, -1)]
    quarter += [(5, 0)]
    ring = [square for seat in SEATS for square in turned(quarter, SIZE, seat)]
    return [*ring, *((row, 5) for row in range(9, 5, -1))]


GERMAN = German(
    name="german",
    board=Board(SIZE, _red_path(), lanes=(0, 40), goals=4),
    safe=frozenset(),
    faces=(1, 2, 3, 4, 5, 6),
    entry_roll=6,
    repeat_rolls=frozenset({6}),
    bonus_roll=False,
    opening=(YARD, YARD, YARD, 0),
)
