"""What testers tell the staff."""

from typing import Any

import msgspec
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from accounts import events, identity, own_site, players
from accounts.models import Player
from games import log
from games.models import Game
from lobby.matching import finding
from ludo_site.models import Feedback
from wire import text
from wire.api import answer, body
from wire.database import writing
from wire.limits import Limit
from wire.refusals import Refusal

MAX_LENGTH = 2000
MAX_POSITION = 200
MESSAGES = Limit("feedback", 30, 3600)


class Note(msgspec.Struct):
    text: str
    table: str | None = None
    position: str | None = None


def send(request: HttpRequest) -> HttpResponse:
    note, who = body(request, Note), identity.of_request(request)
    who.require_good_standing()
    if not who.admitted and not who.staff:
        if own_site.current().invitation_only:
            raise Refusal("forbidden", _("This page is not open to you."))
        raise Refusal("forbidden", _("Only beta testers can send feedback here."))
    words = "\n".join(text.one_line(line) for line in note.text.splitlines()).strip()
    text.require_visible(words)
    text.require_at_most(MAX_LENGTH, words)
    MESSAGES.spend(who.player)
    code = finding.code_in(note.table or "")
    position = text.one_line(note.position or "")[:MAX_POSITION] or _position_at(code)
    with writing():
        players.ensure(request).feedback.create(text=words, table_code=code, position=position)
    return answer()


def _position_at(code: str) -> str:
    game = Game.objects.filter(table__code=code).first()
    return log.head_of(game).text if game else ""


@receiver(events.merged)
def _merged(player: Player, member: Player, **kwargs: Any) -> None:
    Feedback.objects.filter(player=player).update(player=member)


@receiver(events.erased)
def _erased(player: Player, **kwargs: Any) -> None:
    Feedback.objects.filter(player=player).delete()
