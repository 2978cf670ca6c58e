"""Teach a network by self-play, with TD(λ).

Hundreds of games advance in step, so that the network weighs all their moves in one go. After
each round of turns, it learns to expect in each position what it came to expect a little later.
"""

import random
from collections.abc import Iterator
from itertools import combinations

import numpy as np

from games.bots import medium
from games.bots.features import HOUSE_RULES_SEEN, LATER_RULES_SEEN, Features, encode
from games.bots.hard import Option, weigh
from games.bots.network import Chances, Network, one_thread
from games.rules import HOUSE_RULES, VARIANTS, Position
from games.rules.options import clash, player_counts

LAMBDA = 0.8
LEARNING_RATE = 2e-3
TURNS_PER_ROUND = 24
STANDARD_GAMES = 256
HOUSE_GAMES = 64
HOUSE_POOLS_PER_ROUND = 2
STEPS_PER_ROUND = 24
PLAYERS = (2, 2, 2, 3, 4, 4, 4, 4)
PLAYERS_ON_SIX_ARMS = (2, 3, 4, 5, 5, 6, 6, 6)
DEPARTURE_CHANCE = 0.15
# A few random moves show it the positions that other players get into.
EXPLORATION = 0.02
# Three or more copies of one network settle into habits that only pay among themselves, so in such
# games this share of the moves is medium's.
GUIDED = 0.75

Lesson = tuple[list[Position], Chances]


class Pool:
    """Games with the same rules. One that ends makes way for a new one."""

    def __init__(
        self, variant: str, house_rules: tuple[str, ...], size: int, rng: random.Random
    ) -> None:
        self.variant, self.house_rules, self.rng = variant, house_rules, rng
        usual = PLAYERS if VARIANTS[variant].board.seats == 4 else PLAYERS_ON_SIX_ARMS
        self.players = [count for count in usual if count in player_counts(variant, house_rules)]
        self.finished = 0
        self.games = [self._new_game() for _ in range(size)]

    def play(self, network: Network) -> Lesson:
        """Play a round of turns. Give the positions met, and the chances each should have had."""
        history = [self._take_turn(network) for _ in range(TURNS_PER_ROUND)]
        positions: list[Position] = []
        targets = []
        later = history[-1][1]
        for before, best, cut in reversed(history):
            target = np.where(cut[:, None], best, (1 - LAMBDA) * best + LAMBDA * later)
            positions += before
            targets.append(later := target)
        return positions, np.concatenate(targets)

    def _take_turn(self, network: Network) -> tuple[list[Position], Chances, np.ndarray]:
        """The positions, the chances after the move meant, and where what follows says nothing."""
        before, rng = self.games, self.rng
        rolls = rng.choices(before[0].faces, k=len(before))
        self.games, best, cut = [], [], []
        rolled = list(zip(before, rolls, strict=True))
        for (position, roll), options in zip(rolled, weigh(network, rolled), strict=True):
            meant = self._meant(position, roll, options)
            taken = rng.choice(options) if rng.random() < EXPLORATION else meant
            over = taken.after.over
            best.append(meant.chances)
            cut.append(over or taken is not meant)
            self.finished += over
            self.games.append(self._new_game() if over else taken.after)
        return before, np.array(best), np.array(cut)

    def _meant(self, position: Position, roll: int, options: list[Option]) -> Option:
        if len(options) > 1 and _sides_left(position) > 2 and self.rng.random() < GUIDED:
            move = medium.choose(position, roll)
            return next(option for option in options if option.move == move)
        return options[0]

    def _new_game(self) -> Position:
        position = Position.start(self.variant, self.rng.choice(self.players), self.house_rules)
        while _sides_left(position) > 2 and self.rng.random() < DEPARTURE_CHANCE:
            position = position.leave(self.rng.choice(position.playing))
        return position


class Adam:
    """The optimiser of Kingma and Ba, with its usual constants."""

    def __init__(self, network: Network) -> None:
        self.parameters = network.parameters
        self.means = [np.zeros_like(array) for array in self.parameters]
        self.squares = [np.zeros_like(array) for array in self.parameters]
        self.steps = 0

    def step(self, gradients: list[np.ndarray], rate: float) -> None:
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for array, mean, square, slope in zip(
            self.parameters, self.means, self.squares, gradients, strict=True
        ):
            # The tiny term keeps an unused weight's averages from decaying into slow subnormals.
            mean += 0.1 * (slope - mean) + 1e-20
            square += 0.001 * (slope * slope - square) + 1e-20
            array -= rate * mean / (np.sqrt(square) + 1e-8)


class Trainer:
    """One seeded training run for a variant, under every mix of players and house rules.

    Most of its games have `house_rules`. If Teams is among them, all its games have that.
    """

    def __init__(
        self,
        variant: str,
        seed: int,
        network: Network | None = None,
        house_rules: tuple[str, ...] = (),
    ) -> None:
        self.rng = random.Random(f"train {variant} {seed}")
        self.numbers = np.random.default_rng(self.rng.getrandbits(64))
        self.network = network or Network.untrained(variant, self.numbers)
        self.optimiser = Adam(self.network)
        self.standard = Pool(variant, house_rules, STANDARD_GAMES, self.rng)
        self.teams = "teams" in house_rules
        others = [mix for mix in _mixes(variant, self.teams) if set(mix) != set(house_rules)]
        self.house = [Pool(variant, mix, HOUSE_GAMES, self.rng) for mix in others]

    @property
    def games_played(self) -> int:
        return sum(pool.finished for pool in (self.standard, *self.house))

    def run(self, rounds: int) -> Iterator[int]:
        """Train, yielding after each round. The learning rate falls to nothing by the last."""
        for done in range(rounds):
            with one_thread():
                self._round(LEARNING_RATE * (1 - done / rounds) ** 2)
            yield done + 1

    def _round(self, rate: float) -> None:
        pools = [self.standard, *self.rng.sample(self.house, HOUSE_POOLS_PER_ROUND)]
        lessons = [pool.play(self.network) for pool in pools]
        encoded = [encode(positions) for positions, _ in lessons]
        rows = np.concatenate([features.rows for features in encoded])
        playing = np.concatenate([features.playing for features in encoded])
        targets = np.concatenate([chances for _, chances in lessons])
        batch_of = self.numbers.permutation(len(targets)) % STEPS_PER_ROUND
        batch_of_row = batch_of[np.nonzero(playing)[0]]
        for batch in range(STEPS_PER_ROUND):
            features = Features(rows[batch_of_row == batch], playing[batch_of == batch], self.teams)
            self.optimiser.step(self.network.gradients(features, targets[batch_of == batch]), rate)


def _sides_left(position: Position) -> int:
    return len(position.playing) // (2 if position.rules.teams else 1)


def _mixes(variant: str, teams: bool) -> list[tuple[str, ...]]:
    """Every combination of house rules that the network can tell apart."""
    family, always = VARIANTS[variant].family, ("teams",) if teams else ()
    seen = (*HOUSE_RULES_SEEN, *LATER_RULES_SEEN)
    names = [name for name in seen if family in HOUSE_RULES[name].families]
    mixes = (mix + always for size in range(len(names) + 1) for mix in combinations(names, size))
    return [mix for mix in mixes if not clash(mix)]
