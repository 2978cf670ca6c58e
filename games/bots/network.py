"""A small neural network that gives each player's chance of finishing first.

The same layers score every seat from its own side of the board, and a softmax over the seats
turns the scores into chances. So one network serves any number of players.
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
from games.bots.features import Features, encode
from games.rules import Position

Chances = NDArray[np.float64]

HIDDEN_UNITS = (96, 32)

_BLAS = ThreadpoolController().select(user_api="blas")


def one_thread() -> AbstractContextManager[object]:
    """On matrices this small, more threads only take cores away from the server."""
    limit: AbstractContextManager[object] = _BLAS.limit(limits=1)
    return limit


class Network:
    def __init__(self, weights: Sequence[Floats], biases: Sequence[Floats]) -> None:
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
        )

    @classmethod
    def load(cls, file: Path | IO[bytes]) -> "Network":
        with np.load(file) as stored:
            arrays = [stored[name].astype(np.float32) for name in stored.files]
        layers = len(arrays) // 2
        return cls(arrays[:layers], arrays[layers:])

    @property
    def parameters(self) -> list[Floats]:
        return [*self.weights, *self.biases]

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez_compressed(file, *(array.astype(np.float16) for array in self.parameters))

    def chances(self, positions: Sequence[Position]) -> Chances:
        """By [position, seat], the chance of the best place still open, or who won if it is over.

        The positions share their rules.
        """
        chances = np.zeros((len(positions), 4))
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
        inputs = [features.rows]
        for weight, bias in zip(self.weights[:-1], self.biases[:-1], strict=True):
            inputs.append(np.maximum(inputs[-1] @ weight + bias, 0))
        scores = np.full(features.playing.shape, -np.inf)
        scores[features.playing] = (inputs[-1] @ self.weights[-1] + self.biases[-1])[:, 0]
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True), inputs


@cache
def trained(variant: str) -> Network:
    """The network that comes with the package."""
    with (files("games.bots") / "weights" / f"{variant}.npz").open("rb") as file:
        return Network.load(file)
