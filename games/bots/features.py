"""Positions as numbers for the network: one row for each seat that is still playing.

A new version only adds columns at the end, so a network of an older one reads those it knows.
"""

from collections.abc import Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.bots.encounters import Floats, code_count, encounters, progress
from games.rules import Position
from games.rules.variant import Variant

Ints = NDArray[np.intp]

VERSION = 2
# Playing for places changes nothing until a seat finishes, and then that seat is simply absent.
HOUSE_RULES_SEEN = ("quick", "bonus_roll", "open_road", "unsafe_starts", "real_shells")
LATER_RULES_SEEN = ("two_pieces", "three_tries")  # Since version 2.
OFFSETS = np.arange(1, 4)  # Of the rivals, on a board with four sides.


class Features(NamedTuple):
    rows: Floats
    playing: NDArray[np.bool_]  # By [position, seat]; the rows follow its true cells in order.
    teams: bool = False


def encode(positions: Sequence[Position]) -> Features:
    """Describe running games that share their rules, each from every player's side."""
    rules = positions[0].rules
    centre, seats = rules.board.centre, rules.board.seats
    steps, turn, sixes, tries, captured = _unpack(positions)
    playing = steps[:, :, 0] <= centre
    codes = _codes(rules, steps)
    along = progress(rules)[codes]

    game, seat = np.nonzero(playing)
    rivals = game[:, None], (seat[:, None] + np.arange(1, seats)) % seats
    own_steps, own_along = steps[game, seat], along[game, seat]
    summary = np.stack(
        [
            playing,
            _total(along) / 2,
            along[:, :, 0],
            _total(steps == -1) / 2,
            _total((steps >= rules.board.goal) & (steps <= centre)) / 2,
            captured,
        ],
        axis=-1,
        dtype=np.float32,
    )
    columns = [
        _count_by_step(own_steps, centre),
        own_along,
        np.isin(own_steps, np.fromiter(rules.safe, np.intp), kind="table"),
        codes[game, seat] >= code_count(rules),
        _meetings(rules, codes[game, seat], codes[rivals]),
        summary[game, seat],
        summary[rivals].reshape(len(game), -1),
        _turns_to_wait(playing, turn)[game, seat, None] == np.arange(seats),
        (sixes[game] * (turn[game] == seat))[:, None] == np.arange(1, 3),
        np.tile([name in rules.house_rules for name in HOUSE_RULES_SEEN], (len(game), 1)),
        np.tile([name in rules.house_rules for name in LATER_RULES_SEEN], (len(game), 1)),
        (tries[game] * (turn[game] == seat))[:, None] == np.arange(1, 3),
    ]
    return Features(np.concatenate(columns, axis=1, dtype=np.float32), playing, rules.teams)


def _unpack(positions: Sequence[Position]) -> tuple[Ints, Ints, Ints, Ints, Ints]:
    rules = positions[0].rules
    centre, seats = rules.board.centre, rules.board.seats
    absent = (centre + 1,) * 4
    # A game of two pieces is one of four in which two have finished.
    finished = (centre,) * (4 - len(rules.opening))
    pieces = [
        own + finished if own and not place else absent
        for position in positions
        for own, place in zip(position.pieces, position.ranking, strict=True)
    ]
    steps = np.fromiter(chain.from_iterable(pieces), np.intp, 4 * len(pieces))
    turn, sixes, tries = np.array([(each.turn, each.sixes, each.tries) for each in positions]).T
    masks = np.array([sum([1 << seat for seat in position.captured]) for position in positions])
    return steps.reshape(-1, seats, 4), turn, sixes, tries, masks[:, None] >> np.arange(seats) & 1


def _codes(rules: Variant, steps: Ints) -> Ints:
    if not rules.may_share(1, same_colour=True):  # No pairs on ordinary squares.
        return steps + 1
    paired = np.zeros(steps.shape, dtype=bool)
    paired[:, :, 1:] = steps[:, :, 1:] == steps[:, :, :-1]
    paired[:, :, :-1] |= paired[:, :, 1:]
    if rules.teams:
        partners = _partners_steps(rules)[np.roll(steps, rules.board.seats // 2, axis=1) + 1]
        paired |= (steps[..., None] == partners[:, :, None]).any(axis=-1)
    paired &= (steps >= 0) & (steps < rules.board.lanes[-1])
    return np.where(paired, steps + 1 + code_count(rules), steps + 1)


@cache
def _partners_steps(rules: Variant) -> Ints:
    """By the code of a partner's piece, my step on its square; negative if I never get there."""
    crossing = rules.board.crossings[rules.board.opposite(0)]
    return np.array([crossing.get(code - 1, -1) for code in range(code_count(rules))])


def _total(by_piece: NDArray[np.generic]) -> Floats:
    # Far quicker than sum() over so short an axis.
    return by_piece.astype(np.float32) @ np.ones(4, dtype=np.float32)


def _count_by_step(steps: Ints, centre: int) -> Floats:
    counts = np.zeros((len(steps), centre + 2), dtype=np.float32)
    rows = np.arange(len(steps))
    for piece in steps.T:
        counts[rows, piece + 1] += 1
    return counts


def _meetings(rules: Variant, own: Ints, rivals: Ints) -> Floats:
    """For each own piece, its encounters with all the enemy pieces, added up."""
    table = encounters(rules)
    others, codes, _, kinds = table.shape
    enemies = (rivals + codes * np.arange(others)[:, None]).reshape(len(own), -1).T
    pairs = table.reshape(-1, kinds).take(enemies[:, :, None] * codes + own, axis=0)
    total: Floats = pairs.sum(axis=0).reshape(len(own), -1)
    return total


def _turns_to_wait(playing: NDArray[np.bool_], turn: Ints) -> Ints:
    before: Ints = np.cumsum(playing, axis=1) - playing
    ahead: Ints = before - before[np.arange(len(turn)), turn, None]
    return ahead % (before[:, -1:] + playing[:, -1:])
