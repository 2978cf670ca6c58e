"""About how long a game takes, from seeded games between medium computers.

Every mix of the house rules that change the length most is measured. Each of the others is measured
by itself, and counts as a factor.
"""

import json
import math
import random
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from itertools import combinations
from statistics import fmean

from games.bots import choose
from games.rules import HOUSE_RULES, VARIANTS, Position
from games.rules.options import clash, player_counts

MAIN_RULES = ("quick", "places", "two_pieces", "teams")
# A roll with its move. A computer's pauses add up to this; a person's time is an assumption.
COMPUTER_SECONDS = 1.5
PERSON_SECONDS = 3.0


def rolls(variant: str, players: int, house_rules: Iterable[str] = ()) -> int:
    """The mean number of rolls. ValueError if no game has these options."""
    start = Position.start(variant, players, house_rules)
    measured = _measured()
    plain = measured[key(variant, players, ())]
    main = [rule for rule in start.house_rules if rule in MAIN_RULES]
    others = (rule for rule in start.house_rules if rule not in MAIN_RULES)
    factor = math.prod(measured[key(variant, players, [rule])] / plain for rule in others)
    return round(measured[key(variant, players, main)] * factor)


def minutes(variant: str, players: int, house_rules: Iterable[str] = (), computers: int = 0) -> int:
    """To the minute for a short game, and to five for one of over ten."""
    count = rolls(variant, players, house_rules)
    if not 0 <= computers <= players:
        raise ValueError(f"{players} players cannot include {computers} computers")
    seconds = (computers * COMPUTER_SECONDS + (players - computers) * PERSON_SECONDS) / players
    exact = count * seconds / 60
    return max(1, round(exact)) if exact < 10 else 5 * round(exact / 5)


def key(variant: str, players: int, house_rules: Iterable[str]) -> str:
    return " ".join([variant, str(players), *house_rules])


def to_measure(variant: str) -> Iterator[Position]:
    family = VARIANTS[variant].family
    fitting = [name for name, rule in HOUSE_RULES.items() if family in rule.families]
    main = [name for name in fitting if name in MAIN_RULES]
    mixes = [mix for size in range(len(main) + 1) for mix in combinations(main, size)]
    for mix in [*mixes, *((name,) for name in fitting if name not in main)]:
        for players in () if clash(mix) else player_counts(variant, mix):
            yield Position.start(variant, players, mix)


def measure(start: Position, games: int, seed: int) -> int:
    return round(fmean(_play(start, random.Random(f"lengths {seed} {n}")) for n in range(games)))


def _play(position: Position, dice: random.Random) -> int:
    count = 0
    while not position.over:
        roll = dice.choice(position.faces)
        outcomes = dict(position.outcomes(roll))
        move = choose(position, roll, "medium") if len(outcomes) > 1 else next(iter(outcomes))
        position, count = outcomes[move], count + 1
    return count


@cache
def _measured() -> dict[str, int]:
    measured: dict[str, int] = json.loads((files("games") / "lengths.json").read_bytes())
    return measured
