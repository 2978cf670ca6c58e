"""A puzzle with its evidence, and the ones that come with the package."""

import json
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from games.bots.reasons import why_better
from games.rules import Position


class Chance(NamedTuple):
    """What the rollouts say of the move from an origin."""

    origin: int
    chance: float
    margin: float  # Half the width of the 95% interval for the best move's lead over this one.


class Puzzle(NamedTuple):
    text: str  # Of the position.
    roll: int
    chances: tuple[Chance, ...]  # The best first.

    @classmethod
    def parse(cls, line: str) -> "Puzzle":
        row = json.loads(line)
        return cls(row["position"], row["roll"], tuple(Chance(**each) for each in row["chances"]))

    def __str__(self) -> str:
        chances = [each._asdict() for each in self.chances]
        return json.dumps({"position": self.text, "roll": self.roll, "chances": chances})

    @property
    def position(self) -> Position:
        return Position.parse(self.text)

    @property
    def variant(self) -> str:
        return self.text.partition(" ")[0]

    @property
    def best(self) -> int:
        return self.chances[0].origin

    def question(self) -> dict[str, Any]:
        """What a player is shown before answering, ready for JSON."""
        position = self.position
        return {
            "position": self.text,
            "roll": self.roll,
            "moves": [
                {**each._asdict(), "seat": position.mover} for each in position.moves(self.roll)
            ],
            "obstacles": [each._asdict() for each in position.obstacles(self.roll)],
            "locks": position.locks._asdict(),
            "variant": self.variant,
            "house_rules": position.house_rules,
        }

    def solution(self) -> dict[str, Any]:
        """Each move's chance, where it leads, and why the best is better, ready for JSON."""
        position, roll = self.position, self.roll
        moves = {move.origin: move for move in position.moves(roll)}
        chances = []
        for each in self.chances:
            move = moves[each.origin]
            after, reasons = (
                position.play(roll, move),
                why_better(position, roll, moves[self.best], move),
            )
            chances.append(
                {
                    **each._asdict(),
                    "reasons": [reason._asdict() for reason in reasons],
                    "position": str(after),
                    "locks": after.locks._asdict(),
                }
            )
        return {"best": self.best, "chances": chances}


@cache
def shipped() -> tuple[Puzzle, ...]:
    lines = (files("games.puzzles") / "puzzles.jsonl").read_text("utf-8").splitlines()
    return tuple(map(Puzzle.parse, lines))
