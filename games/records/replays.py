"""A finished game turn by turn, with all that a page needs to show it without knowing the rules."""

from typing import Any

from games import log, play
from games.models import Game
from games.records import record
from games.rules import Position
from wire.limits import Limit

REPLAYS = Limit("replays", 120, 600)


def of(game: Game, address: str) -> dict[str, Any]:
    record.require_over(game)
    REPLAYS.spend(address)
    before = Position.parse(game.start)
    moments = [_moment(before, None)]
    for row in game.actions.exclude(action="roll").order_by("seq"):
        last = log.describe(before, row)
        before = Position.parse(row.position)
        moments.append(_moment(before, last))
    return {"moments": moments}


def _moment(position: Position, last: play.Last | None) -> dict[str, Any]:
    return {"position": str(position), "locks": position.locks._asdict(), "last": last}
