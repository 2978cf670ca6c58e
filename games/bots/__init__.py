"""Computer players. They see a position and a roll, and nothing of the dice to come."""

from games.bots.levels import LEVELS, choose

__all__ = ["LEVELS", "choose"]
