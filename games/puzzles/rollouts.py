"""A move's chance of winning, measured by playing the game out from it, hard against hard.

Every roll's luck is taken off a game's result: the network's chance after that roll, less its mean
over all the faces. Luck averages nothing whatever the network's faults, so this leaves the mean
result as it is, and removes most of its spread.
"""

import random
from collections.abc import Iterable, Sequence
from statistics import fmean, stdev
from typing import NamedTuple

from games.bots.hard import weigh
from games.bots.network import judge_of
from games.rules import Position

# Fixed beforehand: stopping once a lead looked sure would make the interval too narrow.
ROLLOUTS = 32
T95 = 2.04  # Student's t, for 31 degrees of freedom.


class Step(NamedTuple):
    after: Position
    luck: float


def roll_out(position: Position, roll: int, seed: int | str) -> dict[int, list[float]]:
    """By origin, each game's result for the seat on turn. The moves' nth games share their dice."""
    seat = position.turn
    assert seat is not None
    games = {
        (move.origin, number): after
        for move, after in position.outcomes(roll)
        for number in range(ROLLOUTS)
        if move
    }
    dice = {key: random.Random(f"puzzle dice {seed} {position} {key[1]}") for key in games}
    results = dict.fromkeys(games, 0.0)
    steps: dict[Position, dict[int, Step]] = {}  # Late in a game the same positions keep coming.
    while running := {key: each for key, each in games.items() if not each.over}:
        steps |= _steps(dict.fromkeys(each for each in running.values() if each not in steps), seat)
        for key, each in running.items():
            games[key], luck = steps[each][dice[key].choice(each.faces)]
            results[key] -= luck
    by_origin: dict[int, list[float]] = {}
    for key, end in games.items():
        by_origin.setdefault(key[0], []).append(results[key] + (end.ranking[seat] == 1))
    return by_origin


def margin(results: Sequence[float], others: Sequence[float]) -> float:
    """Half the width of the 95% interval for one move's lead over another."""
    leads = [ours - theirs for ours, theirs in zip(results, others, strict=True)]
    return float(T95 * stdev(leads) / ROLLOUTS**0.5)


def _steps(positions: Iterable[Position], seat: int) -> dict[Position, dict[int, Step]]:
    """For each position and roll, where hard goes, and how lucky that is for this seat."""
    rolled = [(each, roll) for each in positions for roll in sorted(set(each.faces))]
    if not rolled:
        return {}
    weighed = weigh(judge_of(rolled[0][0].rules), rolled)
    best = {key: options[0] for key, options in zip(rolled, weighed, strict=True)}
    steps = {}
    for each in positions:
        options = {roll: best[each, roll] for roll in each.faces}
        mean = fmean([options[roll].chances[seat] for roll in each.faces])
        steps[each] = {
            roll: Step(option.after, option.chances[seat] - mean)
            for roll, option in options.items()
        }
    return steps
