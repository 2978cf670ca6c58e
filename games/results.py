"""What is counted when a game ends, and forgotten when a player is erased."""

from collections import Counter
from typing import Any

from django.dispatch import receiver

from accounts import events
from accounts.models import Player
from games import careers, log, ratings
from games.models import Game
from games.rules import YARD


@receiver(log.ended)
def _ended(game: Game, **kwargs: Any) -> None:
    for seat, count in _captures(game).items():
        game.participants.filter(seat=seat).update(captures=count)
    careers.add([game])
    if game.public:
        participants = list(game.participants.select_related("player__user"))
        game.unrated = ratings.why_unrated(game, participants)
        if game.unrated:
            game.save(update_fields=["unrated"])
        else:
            ratings.rate(game, participants)


@receiver(events.merged)
def _merged(player: Player, member: Player, **kwargs: Any) -> None:
    careers.merge(player, member)


@receiver(events.erased)
def _erased(player: Player, **kwargs: Any) -> None:
    player.ratings.all().delete()


def _captures(game: Game) -> Counter[int]:
    """By seat. Only a capture fills a yard, which is far cheaper to see than to replay the game."""
    captures: Counter[int] = Counter()
    before = _in_yards(game.start)
    actions = game.actions.exclude(action__in=["roll", "pass"]).order_by("seq")
    for seat, origin, position in actions.values_list("seat", "origin", "position"):
        after = _in_yards(position)
        if seat is not None and after > before - (origin == YARD):
            captures[seat] += 1
        before = after
    return captures


def _in_yards(position: str) -> int:
    return position.split()[1].count("x")
