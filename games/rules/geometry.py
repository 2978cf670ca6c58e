"""What it takes to draw a board, so that a client needs no rules of its own."""

from collections.abc import Iterable
from typing import Any

from games.rules.options import rules_for


def geometry(variant: str, house_rules: Iterable[str] = ()) -> dict[str, Any]:
    """The board, ready for JSON. `paths` and `safe` name squares, and `points` places them."""
    rules = rules_for(variant, house_rules)
    board = rules.board
    return {
        "variant": rules.name,
        "family": rules.family,
        "size": board.size,
        "centre": board.centre,
        "paths": [[list(square) for square in path] for path in board.paths],
        "safe": [list(board.paths[0][step]) for step in sorted(rules.safe)],
        "lanes": list(board.lanes),
        "seats": board.seats,
        "goal": board.goal,
        "safe_steps": sorted(rules.safe),
        "points": [[list(board.point(square)) for square in path] for path in board.paths],
    }
