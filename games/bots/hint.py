"""The move that a player is advised to make."""

from typing import Any

from games.bots.levels import choose
from games.bots.reasons import why_better
from games.rules import Position


def hint(position: Position, roll: int) -> dict[str, Any]:
    """The hard player's move and its reasons, ready for JSON."""
    move = choose(position, roll, "hard")
    reasons = why_better(position, roll, move) if move else []
    return {"origin": move and move.origin, "reasons": [each._asdict() for each in reasons]}
