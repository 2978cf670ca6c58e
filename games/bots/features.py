"""Positions as numbers for the network: one row for each seat that is still playing."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.bots.encounters import Floats, code_count, encounters, progress
from games.rules import Position
from games.rules.variant import Variant

Ints = NDArray[np.intp]

# Playing for places changes nothing until a seat finishes, and then that seat is simply absent.
HOUSE_RULES_SEEN = ("quick", "bonus_roll", "open_road", "unsafe_starts", "real_shells")
OFFSETS = np.arange(1, 4)


class Features(NamedTuple):
    rows: Floats
    playing: NDArray[np.bool_]  # By [position, seat]; the rows follow its true cells in order.


def encode(positions: Sequence[Position]) -> Features:
    """Describe running games that share their rules, each from every player's side."""
    rules = positions[0].rules
    centre = rules.board.centre
    steps, turn, sixes, captured = _unpack(positions)
    playing = steps[:, :, 0] <= centre
    codes = _codes(rules, steps)
    along = progress(rules)[codes]

    game, seat = np.nonzero(playing)
    rivals = game[:, None], (seat[:, None] + OFFSETS) % 4
    own_steps, own_along = steps[game, seat], along[game, seat]
    summary = np.stack(
        [
            playing,
            _total(along) / 2,
            along[:, :, 0],
            _total(steps == -1) / 2,
            _total(steps == centre) / 2,
            captured,
        ],
        axis=-1,
        dtype=np.float32,
    )
    columns = [
        _count_by_step(own_steps, centre),
        own_along,
        np.isin(own_steps, list(rules.safe), kind="table"),
        codes[game, seat] >= code_count(rules),
        _meetings(rules, codes[game, seat], codes[rivals]),
        summary[game, seat],
        summary[rivals].reshape(len(game), -1),
        _turns_to_wait(playing, turn)[game, seat, None] == np.arange(4),
        (sixes[game] * (turn[game] == seat))[:, None] == np.arange(1, 3),
        np.tile([name in rules.house_rules for name in HOUSE_RULES_SEEN], (len(game), 1)),
    ]
    return Features(np.concatenate(columns, axis=1, dtype=np.float32), playing)


def _unpack(positions: Sequence[Position]) -> tuple[Ints, Ints, Ints, Ints]:
    absent = (positions[0].rules.board.centre + 1,) * 4
    pieces = [
        own if own and not place else absent
        for position in positions
        for own, place in zip(position.pieces, position.ranking, strict=True)
    ]
    steps = np.fromiter(chain.from_iterable(pieces), np.intp, 4 * len(pieces)).reshape(-1, 4, 4)
    turn = np.array([position.turn for position in positions])
    sixes = np.array([position.sixes for position in positions])
    masks = np.array([sum([1 << seat for seat in position.captured]) for position in positions])
    return steps, turn, sixes, masks[:, None] >> np.arange(4) & 1


def _codes(rules: Variant, steps: Ints) -> Ints:
    if rules.family != "classic":
        return steps + 1
    paired = np.zeros(steps.shape, dtype=bool)
    paired[:, :, 1:] = steps[:, :, 1:] == steps[:, :, :-1]
    paired[:, :, :-1] |= paired[:, :, 1:]
    paired &= (steps >= 0) & (steps < rules.board.lanes[-1])
    return np.where(paired, steps + 1 + code_count(rules), steps + 1)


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
    """For each own piece, its encounters with all twelve enemy pieces, added up."""
    table = encounters(rules)
    _, codes, _, kinds = table.shape
    enemies = (rivals + codes * np.arange(3)[:, None]).reshape(-1, 12).T
    pairs = table.reshape(-1, kinds).take(enemies[:, :, None] * codes + own, axis=0)
    total: Floats = pairs.sum(axis=0).reshape(len(own), -1)
    return total


def _turns_to_wait(playing: NDArray[np.bool_], turn: Ints) -> Ints:
    before: Ints = np.cumsum(playing, axis=1) - playing
    ahead: Ints = before - before[np.arange(len(turn)), turn, None]
    return ahead % (before[:, 3:] + playing[:, 3:])
