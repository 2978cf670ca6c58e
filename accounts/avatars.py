"""The built-in pictures that people pick from. Each is a file in static/img/faces."""

from typing import Literal, get_args

from accounts.models import Player

Avatar = Literal[
    "sun", "cat", "strawberry", "cloud", "frog", "cupcake",
    "alien", "flower", "panda", "cactus", "ghost", "mushroom",
]  # fmt: skip
AVATARS: tuple[str, ...] = get_args(Avatar)


def default(player_id: int) -> str:
    """What a player has until they pick. Those who arrive together get different ones."""
    return AVATARS[player_id % len(AVATARS)]


def of(player: Player) -> str:
    return player.settings.get("avatar") or default(player.pk)


def spare(owner: str, taken: list[str]) -> str:
    """For someone who shares a player's device: the next after that player's that is free."""
    start = AVATARS.index(owner)
    return next(each for each in AVATARS[start:] + AVATARS[:start] if each not in taken)
