"""What is counted when a game ends, and forgotten when a player is erased."""

from collections import Counter
from typing import Any

from django.dispatch import receiver

from accounts import events
from accounts.models import Player
from games import log
from games.models import Game
from games.records import careers, ratings


@receiver(log.ended)
def _ended(game: Game, **kwargs: Any) -> None:
    captors = game.actions.exclude(captures=None).values_list("seat", flat=True)
    for seat, count in Counter(seat for seat in captors if seat is not None).items():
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
