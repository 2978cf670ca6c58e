"""Ending a tournament before its last round: by its organiser's word, or by neglect."""

from contextlib import suppress
from datetime import datetime, timedelta

from lobby.models import OVER, PLAYING, Tournament
from lobby.tournaments import editing, rounds, tables

UNTOUCHED_FOR = timedelta(days=60)
"""Longer than a listed one may wait for its start."""


def end(code: str) -> None:
    with editing.edit(code) as tournament:
        cut_short(tournament)
    rounds.carry_out_call(tournament)
    tables.show_afresh(tournament)


def cut_short(tournament: Tournament) -> None:
    """Make this round the last of a locked tournament. Its games are called after the lock."""
    tournament.rounds = tournament.round or tournament.rounds
    tournament.next_round_at = None
    if tournament.status == PLAYING:
        tournament.round_called = True
    else:
        tournament.status = OVER


def clear_deserted(now: datetime) -> None:
    """One that never began is deleted. The others end, and keep their standings."""
    untouched = Tournament.objects.filter(changed__lt=now - UNTOUCHED_FOR)
    deserted = untouched.exclude(status=OVER, round__gt=0)
    for code in list(deserted.values_list("code", flat=True)):
        with suppress(editing.NoSuchTournament), editing.edit(code) as tournament:
            if tournament.changed < now - UNTOUCHED_FOR:
                if tournament.round:
                    cut_short(tournament)
                else:
                    tournament.delete()
