"""Switching the timer off for the rest of a game: it takes everyone who is still playing."""

from django.utils.translation import gettext_lazy as _

from lobby.models import PLAYING
from lobby.tables import attendance
from lobby.tables.draft import Draft, not_now
from wire.refusals import Refusal


def vote(draft: Draft, player: int | None, accept: bool, proposer: str | None = None) -> None:
    player = draft.require_seat(player)
    draft.require_status(PLAYING)
    draft.require_proposal("timer_off", proposer)
    timed = draft.table.turn_seconds is not None and not draft.table.timer_off
    if not timed or player not in draft.people_playing():
        raise not_now()
    if not accept:
        draft.set_votes("timer_off", [])
        return
    if not draft.votes("timer_off"):
        if player in draft.votes("timer_off_used"):
            raise Refusal("already_proposed", _("You have already asked that in this game."))
        draft.vote("timer_off_used", player)
    draft.vote("timer_off", player)


def settle(draft: Draft) -> None:
    if not draft.votes("timer_off"):
        return
    voters = draft.people_playing()
    agreed = [player for player in draft.votes("timer_off") if player in voters]
    if agreed and len(agreed) == len(voters):
        draft.table.timer_off, agreed = True, []
        attendance.give_time_back(draft)
    draft.set_votes("timer_off", agreed)
