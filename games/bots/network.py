"""A small neural network that gives each player's chance of finishing first.

The same layers score every seat from its own side of the board, and a softmax over the seats
turns the scores into chances. So one network serves any number of players. Partners add their
scores together, and so have the same chance: their team's.
"""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import cache
from importlib.resources import files
from itertools import pairwise
from pathlib import Path
from typing import IO

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

from games.bots.encounters import Floats
from games.bots.features import VERSION, Features, encode
from games.rules import Position
from games.rules.variant import Variant

Chances = NDArray[np.float64]

HIDDEN_UNITS = (96, 32)

_BLAS = ThreadpoolController().select(user_api="blas")


def one_thread() -> AbstractContextManager[object]:
    """On matrices this small, more threads only take cores away from the server."""
    limit: AbstractContextManager[object] = _BLAS.limit(limits=1)
    return limit


def in_bytes(weights: Floats) -> tuple[NDArray[np.int8], NDArray[np.float16]]:
    """A layer's weights as whole multiples of one unit a column, small enough for a phone to keep.

    Weights that were rounded so before come out unchanged.
    """
    smallest = np.finfo(np.float16).smallest_normal
    units = np.maximum(np.abs(weights).max(axis=0) / 127, smallest).astype(np.float16)
    return np.rint(weights / units).astype(np.int8), units


class Network:
    def __init__(
        self, weights: Sequence[Floats], biases: Sequence[Floats], version: int = 1
    ) -> None:
        self.version = version  # Of the features that it was trained on.
        self.weights = list(weights)
        self.biases = list(biases)

    @classmethod
    def untrained(cls, variant: str, rng: np.random.Generator) -> "Network":
        sizes = (encode([Position.start(variant)]).rows.shape[1], *HIDDEN_UNITS, 1)
        return cls(
            [
                rng.normal(0, shape[0] ** -0.5, shape).astype(np.float32)
                for shape in pairwise(sizes)
            ],
            [np.zeros(size, dtype=np.float32) for size in sizes[1:]],
            VERSION,
        )

    @classmethod
    def load(cls, file: Path | IO[bytes]) -> "Network":
        with np.load(file) as stored:
            arrays = [stored[name].astype(np.float32) for name in stored.files if "arr_" in name]
            layers = len(arrays) // 2
            # An older file has the weights themselves, and no units.
            weights = [arrays[n] * stored.get(f"units_{n}", 1) for n in range(layers)]
            return cls(weights, arrays[layers:], int(stored.get("features", 1)))

    def adapted(self, variant: str) -> "Network":
        """A copy that reads today's features of a game on the same board, to train on from."""
        first, *others = self.weights
        added = encode([Position.start(variant)]).rows.shape[1] - len(first)
        weights = [np.pad(first, ((0, added), (0, 0))), *map(np.copy, others)]
        return Network(weights, [*map(np.copy, self.biases)], VERSION)

    @property
    def parameters(self) -> list[Floats]:
        return [*self.weights, *self.biases]

    def save(self, path: Path) -> None:
        multiples, units = zip(*map(in_bytes, self.weights), strict=True)
        biases = (bias.astype(np.float16) for bias in self.biases)
        named = {f"units_{layer}": each for layer, each in enumerate(units)}
        with path.open("wb") as file:
            np.savez_compressed(file, *multiples, *biases, features=self.version, **named)

    def chances(self, positions: Sequence[Position]) -> Chances:
        """By [position, seat], the chance of the best place still open, or who won if it is over.

        The positions share their rules.
        """
        chances = np.zeros((len(positions), len(positions[0].pieces) if positions else 4))
        running = []
        for index, position in enumerate(positions):
            if position.turn is None:
                chances[index] = [place == 1 for place in position.ranking]
            else:
                running.append(index)
        if running:
            with one_thread():
                features = encode([positions[index] for index in running])
                chances[running] = self._forward(features)[0]
        return chances

    def gradients(self, features: Features, targets: Chances) -> list[Floats]:
        """The slope of the mean cross-entropy, for each of the parameters."""
        chances, inputs = self._forward(features)
        slope = ((chances - targets)[features.playing, None] / len(targets)).astype(np.float32)
        weights: list[Floats] = []
        biases: list[Floats] = []
        for layer in reversed(range(len(inputs))):
            weights.insert(0, inputs[layer].T @ slope)
            biases.insert(0, slope.sum(axis=0))
            if layer:
                slope = (slope @ self.weights[layer].T) * (inputs[layer] > 0)
        return [*weights, *biases]

    def _forward(self, features: Features) -> tuple[Chances, list[Floats]]:
        inputs = [features.rows[:, : len(self.weights[0])]]
        for weight, bias in zip(self.weights[:-1], self.biases[:-1], strict=True):
            inputs.append(np.maximum(inputs[-1] @ weight + bias, 0))
        scores = np.full(features.playing.shape, -np.inf)
        scores[features.playing] = (inputs[-1] @ self.weights[-1] + self.biases[-1])[:, 0]
        if features.teams:
            scores += np.roll(scores, features.playing.shape[1] // 2, axis=1)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True) * (2 if features.teams else 1), inputs


@cache
def trained(variant: str) -> Network:
    """A network that comes with the package: a variant's, or with "-teams" that of its teams."""
    with (files("games.bots") / "weights" / f"{variant}.npz").open("rb") as file:
        return Network.load(file)


def weights_name(rules: Variant) -> str:
    return f"{rules.name}-teams" if rules.teams else rules.name


@cache
def trained_for(rules: Variant) -> Network | None:
    """None if the package has no weights for these rules that today's features can feed."""
    try:
        network = trained(weights_name(rules))
    except FileNotFoundError:
        return None
    return network if network.version <= VERSION else None


def judge_of(rules: Variant) -> Network:
    """The trained network or, failing that, one that gives every side the same chance."""
    zeros = np.zeros((1, 1), dtype=np.float32)
    return trained_for(rules) or Network([zeros], [zeros[0]])
