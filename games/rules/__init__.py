"""The rules of every game: pure Python, with no Django, clock or randomness."""

from games.rules.board import YARD
from games.rules.geometry import geometry
from games.rules.moves import Locks, Move, Obstacle
from games.rules.options import HOUSE_RULES, VARIANTS, OptionsError, check_options
from games.rules.position import Position
from games.rules.turns import Turn, TurnError, replay

__all__ = [
    "HOUSE_RULES",
    "VARIANTS",
    "YARD",
    "Locks",
    "Move",
    "Obstacle",
    "OptionsError",
    "Position",
    "Turn",
    "TurnError",
    "check_options",
    "geometry",
    "replay",
]
