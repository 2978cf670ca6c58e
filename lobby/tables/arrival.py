"""At a tournament's table people are seated before they are there. Who has come, and who not?"""

from datetime import timedelta

from django.conf import settings
from django.db.models import Min

from games import play
from lobby.models import PLAYING, WAITING, Match, Result, Seat, Table
from lobby.tables import deadlines, outcomes
from lobby.tables.draft import Draft


def settle(draft: Draft) -> None:
    table = draft.table
    if table.match_id is None:
        return
    for seat in draft.seats if table.status == WAITING else draft.still_playing():
        if seat.awaited and seat.player_id in draft.present:
            seat.awaited = False
            Result.objects.filter(seat=seat).update(came=True)
        elif seat.awaited:
            seat.stand_in = table.status == PLAYING
    if table.status == WAITING:
        if len(draft.seats) == 1:
            draft.seats.append(Seat(level=deadlines.STAND_IN_LEVEL))
        table.players = len(draft.seats)
    elif all(seat.level or seat.awaited for seat in draft.still_playing()):
        # Nobody would watch the computers finish, and with nobody there they would pause.
        outcomes.end(draft, lambda head: play.call(head, draft.now.timestamp(), "timer"))


def note_start(draft: Draft) -> None:
    """Tie the game to its match, which outlives the table."""
    table, match = draft.table, draft.table.match
    if match is None:
        return
    Match.objects.filter(pk=match.pk).update(game=table.game)
    for seat in draft.seats:
        if seat.player_id:
            Result.objects.filter(seat=seat).update(number=seat.number)
    if table.time_up and draft.now > match.starts_by:
        # A game that begins long after the others must not keep them all waiting.
        others = Table.objects.filter(match__tournament=match.tournament_id)
        if first := others.aggregate(first=Min("time_up"))["first"]:
            wait = timedelta(seconds=settings.LUDO_ARRIVAL_SECONDS)
            table.time_up = min(table.time_up, first + wait)
