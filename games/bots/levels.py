"""The three levels of computer player."""

import random

from games.bots import hard, medium
from games.rules import Move, Position

LEVELS = ("easy", "medium", "hard")


def choose(
    position: Position, roll: int, level: str = "hard", rng: random.Random | None = None
) -> Move | None:
    """The move that a computer of this level plays, or None if it must pass."""
    if level not in LEVELS:
        raise ValueError(f"unknown level {level!r}: choose from {', '.join(LEVELS)}")
    moves = position.moves(roll)
    if len(moves) < 2:
        return moves[0] if moves else None
    if level == "easy":
        return (rng or random).choice(moves)
    if level == "medium":
        return medium.choose(position, roll)
    return hard.choose(position, roll)
