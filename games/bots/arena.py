"""Seeded matches between computer players."""

import random
import time
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field
from statistics import NormalDist

from games.bots.hard import weigh
from games.bots.levels import choose
from games.bots.network import trained_for
from games.rules import Move, Position

Z95 = NormalDist().inv_cdf(0.975)
GAMES_AT_ONCE = 50

# A game that stops wherever hard must choose, is sent the move, and returns whether it was won.
Game = Generator[tuple[Position, int], Move | None, bool]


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
        end = self.games + games
        while self.games < end:
            for won in self._play_together(range(self.games, min(end, self.games + GAMES_AT_ONCE))):
                self.games += 1
                self.wins += won
                yield won

    def _play_together(self, numbers: range) -> list[bool]:
        """Hard weighs many games' moves at once. In the first it chooses alone, to be timed."""
        network = trained_for(self.start.rules)
        games = {n: self._game(n, alone=n == numbers[0] or not network) for n in numbers}
        moves: dict[int, Move | None] = dict.fromkeys(numbers)
        results = {}
        while moves:
            asked = {}
            for number, move in moves.items():
                try:
                    asked[number] = games[number].send(move)
                except StopIteration as end:
                    results[number] = end.value
            weighed = weigh(network, list(asked.values())) if network else []
            moves = {n: options[0].move for n, options in zip(asked, weighed, strict=True)}
        return [results[number] for number in numbers]

    def _game(self, number: int, alone: bool) -> Game:
        # The dice have a stream of their own, so that every level meets the same rolls.
        dice = random.Random(f"arena dice {self.seed} {number}")
        whims = random.Random(f"arena whims {self.seed} {number}")
        position = self.start
        seat = position.seats[number % len(position.seats)]
        side = position.side_of(seat)
        while 1 not in position.ranking:
            roll = dice.choice(position.faces)
            outcomes = position.outcomes(roll)
            level = self.level if position.turn in side else self.opponent
            if len(outcomes) == 1:
                move = outcomes[0][0]
            elif level == "hard" and not alone:
                move = yield position, roll
            else:
                began = time.thread_time()
                move = choose(position, roll, level, whims)
                if position.turn in side:
                    self.decision_seconds.append(time.thread_time() - began)
            position = dict(outcomes)[move]
        return position.ranking[seat] == 1


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    middle = (wins + Z95**2 / 2) / (games + Z95**2)
    margin = Z95 * (wins * (games - wins) / games + Z95**2 / 4) ** 0.5 / (games + Z95**2)
    return max(0.0, middle - margin), min(1.0, middle + margin)
