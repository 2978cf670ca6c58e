"""The positions that the rules pages show. Tests hold each claim here against the engine.

`python -m tests.browser.pictures` draws them into templates/help/diagrams/ with the real board.
"""

from dataclasses import dataclass
from functools import partial

from games.rules import YARD

# Parts of the Classic board: row, column, rows, columns.
RED_CORNER = (8, 0, 7, 9)
LEFT_ARM = (5, 0, 5, 9)
RED_STRETCH = (8, 3, 7, 9)
CENTRE = (6, 3, 6, 9)
# And of the German one.
GERMAN_CORNER = (5, 0, 6, 7)
GERMAN_ARM = (3, 0, 5, 8)
GERMAN_GOAL = (5, 2, 6, 7)
GERMAN_GOALS = (4, 0, 7, 11)


@dataclass(frozen=True)
class Arrow:
    """A move by the seat on turn. `stopped` is the obstacle's reason, if there is one."""

    origin: int
    stopped: str = ""
    captures: int | None = None
    again: str | None = None
    then: str = ""
    """What else comes of it: "wins", "finishes" (others play on), "unlocks" or "retries"."""


@dataclass(frozen=True)
class Diagram:
    position: str
    roll: int | None = None
    arrows: tuple[Arrow, ...] = ()
    crop: tuple[int, int, int, int] | None = None
    guide: bool = False
    locks: bool = False


def _cross(
    variant: str,
    red: str,
    roll: int,
    crop: tuple[int, int, int, int],
    *arrows: Arrow,
    green: str = "x,x,x,20",
    yellow: str = "x,x,x,0",
    blue: str = "x,x,x,0",
    rest: str = "0",
) -> Diagram:
    return Diagram(f"{variant} {red}/{green}/{yellow}/{blue} r {rest}", roll, arrows, crop)


_classic = partial(_cross, "classic")
_popular = partial(_cross, "popular")
_german = partial(_cross, "german", green="x,x,x,12")


def _opening(variant: str, rule: str, pieces: str, crop: tuple[int, int, int, int]) -> Diagram:
    return Diagram(f"{variant} {'/'.join([pieces] * 4)} r 0 rules={rule}", crop=crop)


def _twist(
    red: str,
    roll: int,
    arrow: Arrow,
    yellow: str = "x,x,x,1",
    blue: str = "x,x,x,x",
    rest: str = "-",
    locks: bool = False,
) -> Diagram:
    return Diagram(f"twist5 {red}/x,x,x,x/{yellow}/{blue} r {rest}", roll, (arrow,), locks=locks)


_TRY_AGAIN = Arrow(YARD, "needs_entry", then="retries")

DIAGRAMS = {
    "classic-start": Diagram("classic x,x,x,0/x,x,x,0/x,x,x,0/x,x,x,0 r 0", guide=True),
    "classic-win": _classic("53,56,56,56", 3, CENTRE, Arrow(53, then="wins")),
    "classic-move": _classic("x,x,x,5", 4, LEFT_ARM, Arrow(5)),
    "classic-third-six": _classic("x,x,x,5", 6, LEFT_ARM, Arrow(5, "third_six"), rest="2"),
    "classic-enter": _classic(
        "x,x,x,3", 6, RED_CORNER, Arrow(YARD, again="roll"), Arrow(3, again="roll")
    ),
    "classic-capture": _classic("x,x,x,4", 3, LEFT_ARM, Arrow(4, captures=3), blue="x,x,x,20"),
    "classic-star": _classic("x,x,x,5", 3, LEFT_ARM, Arrow(5, "star"), blue="x,x,x,21"),
    "classic-enter-capture": _classic(
        "x,x,x,30", 6, RED_CORNER, Arrow(YARD, captures=3, again="roll"), blue="x,x,x,13"
    ),
    "classic-blockade": _classic("x,x,x,5", 5, LEFT_ARM, Arrow(5, "blockade"), blue="x,x,20,20"),
    "classic-stretch": _classic("x,x,x,49", 4, RED_STRETCH, Arrow(49)),
    "classic-overshoot": _classic("x,x,x,54", 4, CENTRE, Arrow(54, "overshoot")),
    "classic-quick": _classic(
        "0,0,53,56",
        3,
        CENTRE,
        Arrow(53, then="wins"),
        rest="0 rules=quick",
    ),
    "classic-places": _classic(
        "53,56,56,56",
        3,
        CENTRE,
        Arrow(53, then="finishes"),
        green="x,20,54,56",
        blue="x,0,55,56",
        rest="0 rules=places",
    ),
    "classic-bonus-roll": _classic(
        "x,x,x,4",
        3,
        LEFT_ARM,
        Arrow(4, captures=3, again="capture"),
        blue="x,x,x,20",
        rest="0 rules=bonus_roll",
    ),
    "classic-open-road": _classic(
        "x,x,x,5", 5, LEFT_ARM, Arrow(5), blue="x,x,20,20", rest="0 rules=open_road"
    ),
    "classic-unsafe-starts": _classic(
        "x,x,x,9",
        4,
        LEFT_ARM,
        Arrow(9, captures=1),
        green="x,x,x,0",
        rest="0 rules=unsafe_starts",
    ),
    "classic-all-in-yard": _opening("classic", "all_in_yard", "x,x,x,x", RED_CORNER),
    "classic-two-pieces": _opening("classic", "two_pieces", "x,0", RED_CORNER),
    "classic-three-tries": _classic(
        "x,x,x,x", 2, RED_CORNER, _TRY_AGAIN, rest="0 rules=three_tries"
    ),
    "classic-teams": _classic(
        "x,x,x,4", 3, LEFT_ARM, Arrow(4), yellow="x,x,x,33", rest="0 rules=teams"
    ),
    "popular-start": Diagram("popular x,x,x,x/x,x,x,x/x,x,x,x/x,x,x,x r 0", guide=True),
    "popular-win": _popular("53,56,56,56", 3, CENTRE, Arrow(53, then="wins")),
    "popular-move": _popular("x,x,x,5", 4, LEFT_ARM, Arrow(5)),
    "popular-third-six": _popular("x,x,x,5", 6, LEFT_ARM, Arrow(5, "third_six"), rest="2"),
    "popular-enter": _popular(
        "x,x,x,3", 6, RED_CORNER, Arrow(YARD, again="roll"), Arrow(3, again="roll")
    ),
    "popular-capture": _popular(
        "x,x,x,4", 3, LEFT_ARM, Arrow(4, captures=3, again="capture"), blue="x,x,x,20"
    ),
    "popular-again": _popular("x,x,x,53", 3, CENTRE, Arrow(53, again="centre")),
    "popular-star": _popular("x,x,x,5", 3, LEFT_ARM, Arrow(5), blue="x,x,x,21"),
    "popular-pair": _popular("x,x,x,4", 3, LEFT_ARM, Arrow(4), blue="x,x,20,20"),
    "popular-stretch": _popular("x,x,x,49", 4, RED_STRETCH, Arrow(49)),
    "popular-overshoot": _popular("x,x,x,54", 4, CENTRE, Arrow(54, "overshoot")),
    "popular6-start": Diagram(f"popular6 {'/'.join(['x,x,x,x'] * 6)} r 0", guide=True),
    "popular-quick": _popular("0,0,53,56", 3, CENTRE, Arrow(53, then="wins"), rest="0 rules=quick"),
    "popular-places": _popular(
        "53,56,56,56",
        3,
        CENTRE,
        Arrow(53, then="finishes"),
        green="x,20,54,56",
        blue="x,0,55,56",
        rest="0 rules=places",
    ),
    "popular-two-pieces": _opening("popular", "two_pieces", "x,x", RED_CORNER),
    "popular-three-tries": _popular(
        "x,x,x,x", 2, RED_CORNER, _TRY_AGAIN, rest="0 rules=three_tries"
    ),
    "popular-teams": _popular(
        "x,x,x,4", 3, LEFT_ARM, Arrow(4), yellow="x,x,x,33", rest="0 rules=teams"
    ),
    "german-start": Diagram("german x,x,x,0/x,x,x,0/x,x,x,0/x,x,x,0 r 0", guide=True),
    "german-win": _german("37,41,42,43", 3, GERMAN_GOAL, Arrow(37, then="wins")),
    "german-move": _german("x,x,x,3", 4, GERMAN_CORNER, Arrow(3)),
    "german-again": _german("2,24,26,28", 6, GERMAN_CORNER, Arrow(2, again="roll"), blue="x,x,x,1"),
    "german-clear-start": _german("x,x,0,5", 3, GERMAN_CORNER, Arrow(0), Arrow(5, "clear_start")),
    "german-must-enter": _german(
        "x,x,x,2", 6, GERMAN_CORNER, Arrow(YARD, again="roll"), Arrow(2, "must_enter")
    ),
    "german-no-duty": _german("x,x,0,3", 3, GERMAN_CORNER, Arrow(0, "own_piece"), Arrow(3)),
    "german-capture": _german("x,x,x,6", 4, GERMAN_ARM, Arrow(6, captures=1), green="x,x,x,0"),
    "german-goal": _german("x,x,38,40", 4, GERMAN_GOAL, Arrow(38)),
    "german-overshoot": _german("x,x,x,41", 4, GERMAN_GOAL, Arrow(41, "overshoot")),
    "german-places": _german(
        "37,41,42,43",
        3,
        GERMAN_GOALS,
        Arrow(37, then="finishes"),
        green="x,12,42,43",
        blue="x,0,41,43",
        rest="0 rules=places",
    ),
    "german-all-in-yard": _opening("german", "all_in_yard", "x,x,x,x", GERMAN_CORNER),
    "german-two-pieces": _opening("german", "two_pieces", "x,0", GERMAN_CORNER),
    "german-three-tries": _german(
        "x,x,42,43", 2, GERMAN_CORNER, _TRY_AGAIN, rest="0 rules=three_tries"
    ),
    "german-teams": _german(
        "x,x,x,3",
        3,
        GERMAN_CORNER,
        Arrow(3, "partner_piece"),
        yellow="x,x,x,26",
        rest="0 rules=teams",
    ),
    "twist-start": Diagram("twist5 x,x,x,x/x,x,x,x/x,x,x,x/x,x,x,x r -", guide=True),
    "twist-win": _twist("23,24,24,24", 1, Arrow(23, then="wins"), rest="r"),
    "twist-lanes": Diagram("twist7 x,x,x,0/x,x,x,x/x,x,x,x/x,x,x,x r -", guide=True),
    "twist-enter": _twist("x,x,x,x", 8, Arrow(YARD, again="roll")),
    "twist-last-piece": _twist("x,3,6,18", 8, Arrow(YARD, "last_in_yard"), locks=True),
    "twist-capture": _twist("x,x,x,1", 2, Arrow(1, captures=2, again="capture"), yellow="x,x,x,11"),
    "twist-safe": _twist("x,x,x,1", 3, Arrow(1), blue="x,x,x,0"),
    "twist-locked": _twist("x,x,x,22", 2, Arrow(22, "needs_capture"), locks=True),
    "twist-again": _twist("x,x,x,1", 4, Arrow(1, again="roll")),
    "twist-overshoot": _twist("x,x,x,22", 4, Arrow(22, "overshoot"), rest="r"),
    "twist-stalemate": Diagram(
        "twist5 x,20,22,23/-/x,21,22,23/- r -", 1, (Arrow(20, then="unlocks"),), locks=True
    ),
    "twist-quick": _twist("x,0,22,24", 2, Arrow(22, then="wins"), rest="r rules=quick"),
    "twist-places": _twist("22,24,24,24", 2, Arrow(22, then="finishes"), rest="r rules=places"),
}
