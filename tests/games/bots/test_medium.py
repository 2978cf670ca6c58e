"""Medium is the yardstick for hard, so its rules are written here a second time, by squares."""

import random

import pytest

from games.bots import choose
from games.rules import YARD, Position

CENTRE = {"classic": 56, "twist5": 24, "twist7": 48}
ROLLS = {"classic": (1, 2, 3, 4, 5, 6), "twist5": (1, 2, 3, 4, 8), "twist7": (1, 2, 3, 4, 8)}
SAFE_STEPS = {
    "classic": {0, 8, 13, 21, 26, 34, 39, 47, *range(51, 57)},
    "twist5": {0, 4, 8, 12, 24},
    "twist7": {0, 6, 12, 18, 24, 28, 32, 36, 48},
}


def pairs_at_risk(position, seat):
    variant, paths, own = position.variant, position.rules.board.paths, position.pieces[seat]
    exposed = {
        paths[seat][step]
        for step in own
        if step != YARD and step not in SAFE_STEPS[variant] and own.count(step) == 1
    }
    return sum(
        paths[other][step + roll] in exposed
        for other, theirs in enumerate(position.pieces)
        for step in theirs
        for roll in ROLLS[variant]
        if other != seat and step != YARD and step + roll <= CENTRE[variant]
    )


def by_rules_of_thumb(position, roll):
    moves, seat = position.moves(roll), position.turn
    for merit in (
        lambda move: move.origin == YARD,
        lambda move: -pairs_at_risk(position.play(roll, move), seat),
        lambda move: move.captures is not None,
        lambda move: move.target,
    ):
        best = max(map(merit, moves), default=None)
        moves = [move for move in moves if merit(move) == best]
    return moves[0] if moves else None


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("variant", CENTRE)
def test_medium_follows_its_four_rules_through_whole_games(variant, players):
    rng = random.Random(1)
    for _ in range(2):
        position = Position.start(variant, players)
        while not position.over:
            roll = rng.choice(position.faces)
            assert choose(position, roll, "medium") == by_rules_of_thumb(position, roll), position
            position = position.play(roll, choose(position, roll, "easy", rng))
