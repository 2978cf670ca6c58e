"""A game that its only player has carried on offline. The copy here goes, with its table."""

from django.utils.translation import gettext_lazy as _

from games.models import Game
from lobby.models import OVER, Table
from lobby.tables import editing
from lobby.tables.draft import Draft, not_now, not_seated
from wire.database import writing
from wire.refusals import Refusal


def give_up(game: Game, own: list[int], seq: int) -> None:
    """Delete a running game that the player with these ids took offline at action `seq`."""
    people = set(game.participants.exclude(player=None).values_list("player", flat=True))
    if people.isdisjoint(own):
        raise not_seated()
    if not people.issubset(own):
        raise not_now()
    # One action may have been on its way as the line dropped. More were played on another device.
    if game.actions.filter(seq__gt=seq, by="player").count() > 1:
        return
    with writing():
        editing.edit_each(Table.objects.filter(game=game), _clear, game)
        # Read again, since a computer may have ended it before the table was locked.
        Game.objects.filter(pk=game.pk, finished=None).delete()
        if Game.objects.filter(pk=game.pk, abandoned=False).exists():
            message = _("This game had already ended online, and that result stands.")
            raise Refusal("game_over", message)


def _clear(draft: Draft, game: Game) -> None:
    table = draft.table
    if table.match_id:
        raise not_now()
    if table.game_id == game.pk and table.status != OVER:
        table.status = OVER
        draft.drop(lambda seat: True)
