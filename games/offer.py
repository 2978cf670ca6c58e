"""Which games the host offers. One that is withheld can still be finished and replayed."""

from functools import lru_cache
from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from accounts import own_site
from games import catalogue
from games.rules import VARIANTS
from wire.refusals import Refusal


def variants() -> list[str]:
    """A board for more players is offered with its game."""
    withheld = own_site.current().withheld_games
    return [name for name in VARIANTS if catalogue.BIGGER_BOARDS.get(name, name) not in withheld]


def default() -> str:
    return own_site.current().default_game


def require(variant: str) -> None:
    if variant not in variants():
        message = _("%(game)s is not offered on this site. Choose another game.")
        raise Refusal("not_offered", message, game=catalogue.GAMES[variant][0])


def describe() -> dict[str, Any]:
    """The catalogue, with what is on offer marked. It is shared, so don't change it."""
    return _described(get_language(), own_site.current())


@lru_cache(32)
def _described(language: str, chosen: own_site.Choices) -> dict[str, Any]:
    described, offered = catalogue.describe(), variants()
    games = {
        name: {**game, "offered": name in offered} for name, game in described["games"].items()
    }
    return {**described, "games": games, "default_game": default()}
