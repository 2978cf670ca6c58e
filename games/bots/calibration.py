"""Do players given a 70% chance win 70% of the time? Measured on hard's games against itself."""

import random
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from games.bots.hard import weigh
from games.bots.network import Chances, judge_of
from games.rules import Position

BANDS = 10
GAMES_AT_ONCE = 100


class Band(NamedTuple):
    low: float
    high: float
    forecasts: int
    predicted: float
    won: float


class Calibration:
    """Every player's chance after every turn, sorted into bands and held against the result."""

    def __init__(self, start: Position, seed: int) -> None:
        self.start = start
        self.dice = random.Random(f"calibration {seed}")
        self.forecasts, self.predicted, self.won = np.zeros((3, BANDS))

    def play(self, games: int) -> Iterator[Position]:
        """Play more games, yielding each once its winner is known."""
        for first in range(0, games, GAMES_AT_ONCE):
            yield from self._play_together(min(GAMES_AT_ONCE, games - first))

    @property
    def bands(self) -> list[Band]:
        return [
            Band(
                band / BANDS,
                (band + 1) / BANDS,
                int(count),
                self.predicted[band] / count,
                self.won[band] / count,
            )
            for band, count in enumerate(self.forecasts)
            if count
        ]

    @property
    def error(self) -> float:
        """The gap between predicted and won, averaged over the bands by their size."""
        return float(np.abs(self.predicted - self.won).sum() / self.forecasts.sum())

    def record(self, chances: Chances, winner: int) -> None:
        """Count one game's forecasts, given by [turn, seat]."""
        seats = list(self.start.seats)
        said = chances[:, seats].ravel()
        won = np.tile(np.isin(seats, self.start.side_of(winner)), len(chances))
        bands = np.minimum(said * BANDS, BANDS - 1).astype(int)
        self.forecasts += np.bincount(bands, minlength=BANDS)
        self.predicted += np.bincount(bands, said, BANDS)
        self.won += np.bincount(bands, won, BANDS)

    def _play_together(self, count: int) -> Iterator[Position]:
        network = judge_of(self.start.rules)
        games: list[tuple[Position, list[list[float]]]] = [(self.start, []) for _ in range(count)]
        while games:
            rolled = [(position, self.dice.choice(position.faces)) for position, _ in games]
            going_on = []
            for (_, history), (best, *_) in zip(games, weigh(network, rolled), strict=True):
                if 1 in best.after.ranking:
                    self.record(np.array(history), best.after.ranking.index(1))
                    yield best.after
                else:
                    history.append(best.chances)
                    going_on.append((best.after, history))
            games = going_on
