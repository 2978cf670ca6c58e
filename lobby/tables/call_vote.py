"""Stopping a game and placing everyone by standing: it takes every person still playing."""

import time

from games import play
from lobby.models import PLAYING
from lobby.tables import outcomes
from lobby.tables.draft import Draft, not_now
from wire.limits import Limit

PROPOSALS = Limit("call-proposals", 3, 600)


def vote(draft: Draft, player: int | None, accept: bool, proposer: str | None = None) -> None:
    player = draft.require_seat(player)
    draft.require_status(PLAYING)
    draft.require_proposal("call", proposer)
    if player not in draft.people_playing():
        raise not_now()
    # In a tournament, whoever leads a computer must not stop the game at that moment.
    if draft.table.match_id and any(s.level or s.stand_in for s in draft.still_playing()):
        raise not_now()
    agreed = draft.votes("call")
    if accept:
        if not agreed and len(draft.people_playing()) > 1:
            PROPOSALS.spend(f"{player}:{draft.table.game_id}")
        draft.vote("call", player)
        draft.set_votes("no_call", [])
    elif agreed:
        # One no ends the proposal, and stays in view so that the proposer learns of it.
        draft.set_votes("no_call", [] if agreed[0] == player else [player])
        draft.set_votes("call", [])


def settle(draft: Draft) -> None:
    if not draft.votes("call"):
        return
    voters = draft.people_playing()
    agreed = [player for player in draft.votes("call") if player in voters]
    draft.set_votes("call", agreed)
    # Nobody waits for someone who is away, and for whom a computer stands in.
    awaited = {s.player_id for s in draft.still_playing() if s.player_id and not s.stand_in}
    if agreed and awaited.issubset(agreed):
        outcomes.end(draft, lambda head: play.call(head, time.time(), "player"))
