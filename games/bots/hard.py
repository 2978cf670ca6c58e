"""The hard player: it takes the move after which its network likes its chances best."""

from collections.abc import Sequence
from typing import NamedTuple

from games.bots import medium
from games.bots.network import Network, trained_for
from games.rules import Move, Position


class Option(NamedTuple):
    move: Move | None
    after: Position
    chances: list[float]  # By seat.


def choose(position: Position, roll: int) -> Move | None:
    if (network := trained_for(position.rules)) is None:
        return medium.choose(position, roll)
    (options,) = weigh(network, [(position, roll)])
    return options[0].move


def weigh(network: Network, rolled: Sequence[tuple[Position, int]]) -> list[list[Option]]:
    """For each position and its roll, the options, best first. Many at once cost far less."""
    outcomes = [position.outcomes(roll) for position, roll in rolled]
    chances = iter(network.chances([after for each in outcomes for _, after in each]).tolist())
    weighed = []
    for (position, _), each in zip(rolled, outcomes, strict=True):
        options = [Option(move, after, next(chances)) for move, after in each]
        if len(options) > 1 and position.turn is not None:
            _sort(options, position.turn)
        weighed.append(options)
    return weighed


def _sort(options: list[Option], seat: int) -> None:
    # A seat that finishes while others play on has no chances left to weigh, but nothing is better.
    options.sort(key=lambda each: (each.after.ranking[seat] > 0, each.chances[seat]), reverse=True)
