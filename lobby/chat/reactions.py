"""One-tap reactions. Unlike lines they are not stored, and those who watch see them too."""

from typing import Any

from accounts.identity import Identity
from lobby.chat import lines, modes
from lobby.tables import attendance
from wire import bus, parsing

REACTIONS = ("laugh", "surprise", "cry", "angry", "clap", "thumbs_up")


class Reacted(bus.Event):
    code: str
    player: int
    reaction: str


def react(code: str, who: Identity, reaction: str) -> None:
    if reaction not in REACTIONS:
        raise parsing.malformed("no such reaction")
    player, _seated = lines.require_voice(code, who)
    modes.require(code, typed=False)
    lines.LINES.spend(player)
    attendance.announce(code, Reacted(code, player, reaction))


def reaches(reacted: Reacted, who: Identity) -> bool:
    return reacted.player not in who.muted and reacted.player not in who.blocked


def frame(reacted: Reacted) -> dict[str, Any]:
    return {"type": "reaction", "player": str(reacted.player), "reaction": reacted.reaction}
