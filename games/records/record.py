"""A game's record, as docs/protocol.md describes it."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from games import catalogue, dice
from games.models import Game
from games.rules import Position
from wire.refusals import Refusal

COLOUR_NAMES = {colour.title(): name for colour, name in catalogue.COLOURS.items()}
"""On one screen, whoever gives no name goes by one of these, in each reader's language."""


def find(key: str) -> Game:
    game = Game.objects.filter(key=key).first() if key.isascii() and key.isalnum() else None
    if game is None:
        raise Refusal("not_found", _("There is no such game."))
    return game


def require_over(game: Game) -> None:
    if not game.finished:
        raise Refusal("not_now", _("This game is still being played."))


def naming(player: Player | None, local_name: str) -> tuple[str, str | None]:
    """What a seat is called, and the label that a page puts in its own words instead."""
    if player is None:
        return "Computer", "computer"
    if local_name in COLOUR_NAMES:
        return local_name, "colour"
    return (local_name, None) if local_name else (player.shown_name, player.label)


def of(game: Game) -> dict[str, Any]:
    actions = game.actions.exclude(action="roll").order_by("seq")
    turns = list(actions.values("action", "seat", "roll", "origin", "position"))
    positions = [turn["position"] for turn in turns]
    start, seats = Position.parse(game.start), []
    for each in game.participants.select_related("player__merged_into"):
        player = each.player and each.player.as_of(game.finished)
        name, label = naming(player, each.local_name)
        if label == "colour" and not each.colour and name in ("Orange", "Purple"):
            label = None  # Someone's own name, in a game from before there were six colours.
        seats.append(
            {
                "seat": each.seat,
                "player": str(player.pk) if player else None,
                "name": name,
                "label": label,
                "level": each.level or None,
                "place": each.place,
                "colour": each.paint,
                "team": start.team_of(each.seat) if each.team is None else each.team,
                "out": each.out or None,
            }
        )
    return {
        "id": game.key,
        "variant": game.variant,
        "house_rules": game.house_rules,
        "status": "over" if game.finished else "playing",
        "start": game.start,
        "position": positions[-1] if positions else game.start,
        "seats": seats,
        "turns": [
            {"action": t["action"], "seat": t["seat"], "roll": t["roll"], "origin": t["origin"]}
            for t in turns
        ],
        "positions": positions,
        **({"offline": True, "dice": None} if game.offline else {"dice": _dice(game)}),
    }


def _dice(game: Game) -> dict[str, Any]:
    return {
        "commitment": dice.commitment(game.server_seed),
        "player_seeds": game.player_seeds,
        "server_seed": game.server_seed if game.finished else None,
    }
