"""What any two enemy pieces mean to each other, worked out once for each set of rules.

A piece is looked up by its code: 0 for the yard, its step plus one on the board, and one more
code for a piece that is absent. A second run of the same codes stands for pieces in a blockade.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from games.rules.options import rules_for
from games.rules.variant import Variant

Floats = NDArray[np.float32]

# The other house rules leave the table as it is, so their games share one.
SHAPING_RULES = ("open_road", "unsafe_starts", "real_shells", "teams")
ROLLS_AHEAD = 3


def code_count(rules: Variant) -> int:
    return rules.board.centre + 3


@cache
def progress(rules: Variant) -> Floats:
    """How far along each code is, from 0 in the yard to 1. Entering is worth about six steps."""
    steps = np.arange(rules.board.centre + 1) + 6
    return np.tile(np.concatenate([[0], steps / steps[-1], [0]]), 2).astype(np.float32)


@cache
def encounters(rules: Variant) -> Floats:
    """Indexed by [seats after mine - 1, the enemy's code, my code]: its menace, then mine."""
    shaping = tuple(name for name in rules.house_rules if name in SHAPING_RULES)
    if shaping != rules.house_rules:
        return encounters(rules_for(rules.name, shaping))
    seats = rules.board.seats
    menace = {n: _menace(rules, n) * (n != rules.partner(0)) for n in range(1, seats)}
    both_ways = [
        np.concatenate([menace[offset], menace[seats - offset].swapaxes(0, 1)], axis=-1)
        for offset in menace
    ]
    return np.array(both_ways, dtype=np.float32)


def _menace(rules: Variant, offset: int) -> NDArray[np.float64]:
    """For a hunter `offset` seats after its prey, by [hunter's code, prey's code]."""
    codes, centre = code_count(rules), rules.board.centre
    reach = _reach(rules, ROLLS_AHEAD)
    entry = rules.faces.count(rules.entry_roll) / len(rules.faces)
    reach_from_yard = entry * _reach(rules, ROLLS_AHEAD - 1)

    hit, near, behind, held_up = np.zeros((4, codes, codes))
    for hunters_step, step in rules.board.crossings[offset].items():
        prey = step + 1
        gaps = np.arange(hunters_step, 0, -1)
        hunters = slice(1, hunters_step + 1)
        if step not in rules.safe:
            hit[hunters, prey] = reach[gaps]
            hit[0, prey] = reach_from_yard[hunters_step]
        if hunters_step == 0 and not rules.may_share(step, same_colour=False):
            hit[0, prey] = entry
        near[hunters, prey] = np.exp(-gaps / 10)
        near[0, prey] = np.exp(-hunters_step / 10) / 3
        behind[: hunters_step + 1, prey] = 1 - (hunters_step / centre) / 2
        held_up[hunters, prey] = np.exp(-gaps / 4) * (0.25 if rules.open_road else 1)

    none = np.zeros_like(hit)
    at_stake = hit * progress(rules)[:codes]
    lone = np.stack([3 * hit, 6 * at_stake, near, behind / 4, none], axis=-1)
    blockade = np.stack([none, none, near, behind / 4, held_up], axis=-1)
    return np.tile(np.concatenate([lone, blockade], axis=1), (2, 1, 1))


def _reach(rules: Variant, rolls: int) -> NDArray[np.float64]:
    """The chance, by distance, that one piece can land that far ahead within one turn."""
    chances = np.zeros(rules.board.centre + 1)
    further = _reach(rules, rolls - 1) if rolls > 1 else np.zeros_like(chances)
    for roll in rules.faces:
        chances[roll] += 1
        if roll in rules.repeat_rolls:
            chances[roll:] += further[:-roll]
    return chances / len(rules.faces)
