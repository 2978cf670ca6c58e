"""Seeded matches between computer players."""

import random
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from statistics import NormalDist

from games.bots.levels import choose
from games.rules import Position

Z95 = NormalDist().inv_cdf(0.975)


@dataclass
class Match:
    """One player, and any partner, against the rest. Its seat moves on with every game."""

    start: Position
    level: str
    opponent: str
    seed: int
    games: int = 0
    wins: int = 0
    decision_seconds: list[float] = field(default_factory=list)  # CPU time, with 2+ legal moves.

    def play(self, games: int) -> Iterator[bool]:
        """Play more games, yielding whether each was won."""
        for _ in range(games):
            won = self._play_game()
            self.games += 1
            self.wins += won
            yield won

    def _play_game(self) -> bool:
        # The dice have a stream of their own, so that every level meets the same rolls.
        dice = random.Random(f"arena dice {self.seed} {self.games}")
        whims = random.Random(f"arena whims {self.seed} {self.games}")
        position = self.start
        seat = position.seats[self.games % len(position.seats)]
        side = position.side_of(seat)
        while 1 not in position.ranking:
            roll = dice.choice(position.faces)
            outcomes = position.outcomes(roll)
            if len(outcomes) == 1:
                move = outcomes[0][0]
            elif position.turn in side:
                began = time.thread_time()
                move = choose(position, roll, self.level, whims)
                self.decision_seconds.append(time.thread_time() - began)
            else:
                move = choose(position, roll, self.opponent, whims)
            position = dict(outcomes)[move]
        return position.ranking[seat] == 1


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    middle = (wins + Z95**2 / 2) / (games + Z95**2)
    margin = Z95 * (wins * (games - wins) / games + Z95**2 / 4) ** 0.5 / (games + Z95**2)
    return max(0.0, middle - margin), min(1.0, middle + margin)
