"""A game that was played on a device, and is sent once it is over.

Its moves are replayed, but nobody can vouch for its dice. So it joins its player's history and
nothing else: `games.log.ended`, which ratings and the dashboard count by, is not sent.
"""

from collections import Counter
from datetime import datetime, timedelta
from typing import Annotated, Literal

import msgspec
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import gates, names
from accounts.identity import Identity
from accounts.models import Player
from games import log, play
from games.bots import LEVELS
from games.models import Game, Participant
from games.records import careers
from games.rules import Position, replay
from games.rules.board import COLOURS
from games.rules.turns import DEPARTURES, ENDINGS, PLAYS, move_of
from wire.database import writing
from wire.limits import Limit
from wire.refusals import Refusal, try_again

MAX_BYTES = 512 * 1024
MAX_TURNS = 5000
TURNS_A_COUNT = 1000
"""A long game costs more to replay, and so counts more towards the limits."""
FROM_PLAYER = Limit("offline-games", 60, 600)
FROM_ADDRESS = Limit("offline-address", 200, 600)
OLDEST = timedelta(days=3650)
ROWS_AT_ONCE = 500

SeatNumber = Annotated[int, msgspec.Meta(ge=0, lt=len(COLOURS))]


class Seat(msgspec.Struct):
    seat: SeatNumber
    name: str = ""
    level: str | None = None
    colour: str | None = None
    out: Literal["resign"] | None = None


class Turn(msgspec.Struct):
    action: str
    seat: SeatNumber | None = None
    roll: int | None = None
    origin: int | None = None
    by: play.By = "player"


class Sent(msgspec.Struct):
    id: Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{24}\Z")]
    owner: str
    start: str
    seats: list[Seat]
    turns: list[Turn]
    # Ages and not dates, since a device's clock may be wrong by years.
    started_ms_ago: int = 0
    finished_ms_ago: int = 0


def count(player: int, address: str) -> None:
    FROM_PLAYER.spend(player)
    FROM_ADDRESS.spend(address)


def not_yours() -> Refusal:
    return Refusal("not_yours", _("Someone else played this game, so it stays on this device."))


def receive(sent: Sent, who: Identity, own: list[int], address: str) -> tuple[Game, bool]:
    """The stored game, and whether it is new. `own` are the sender's ids, today's first."""
    if sent.owner not in map(str, own):
        raise not_yours()
    game, is_new = Game.objects.filter(offline_id=sent.id).first(), False
    if game is None:
        if len(sent.turns) > MAX_TURNS:
            message = _("A game of more than %(limit)d turns is too long to keep.")
            raise Refusal("too_large", message, limit=MAX_TURNS)
        for _count in range(len(sent.turns) // TURNS_A_COUNT):
            count(own[0], address)
        start, heads = _played(sent)
        gates.require(who, gates.closed(), start.rules.family)
        game, is_new = _store(sent, start, heads, own[0])
    if not is_new and not game.participants.filter(player__in=own).exists():
        raise not_yours()
    return game, is_new


def _played(sent: Sent) -> tuple[Position, list[play.Head]]:
    """The start, and the game after each turn."""
    try:
        start = Position.parse(sent.start)
        _check_seats(sent.seats, start)
        computers = {seat.seat for seat in sent.seats if seat.level}
        positions = replay(start, map(msgspec.structs.asdict, sent.turns), computers)
        if not positions or not positions[-1].over:
            raise ValueError("its turns stop before the game is over")
        # Each will be read again, and a made-up start could lead to one that can't be.
        texts = [str(Position.parse(str(each))) for each in positions]
    except ValueError as error:
        message = _("This game breaks the rules, so it can't be kept (%(reason)s).")
        raise Refusal("illegal_record", message, reason=str(error)[:200]) from error
    at, missed = _ago(sent.finished_ms_ago).timestamp(), "0" * len(start.pieces)
    heads: list[play.Head] = []
    for before, turn, text in zip([start, *positions], sent.turns, texts, strict=False):
        last = _last(before, turn)
        heads.append(play.Head(len(heads) + 1, text, at, missed=missed, last=last))
    return start, heads


def _check_seats(seats: list[Seat], start: Position) -> None:
    if tuple(sorted(seat.seat for seat in seats)) != start.seats:
        raise ValueError(f"its start has the seats {start.seats}")
    if all(seat.level for seat in seats):
        raise ValueError("only computers played")
    if any(seat.level not in (None, *LEVELS) for seat in seats):
        raise ValueError(f"a computer's level is one of {', '.join(LEVELS)}")
    if len({_colour(seat) for seat in seats} & set(COLOURS)) < len(seats):
        raise ValueError(f"each seat has a colour of its own among {', '.join(COLOURS)}")


def _last(before: Position, turn: Turn) -> play.Last:
    """Only what the replay has checked. A roll that was thrown away matters to no dice check."""
    if turn.action not in PLAYS:
        seat = None if turn.action in ENDINGS else turn.seat
        return play.Last(turn.action, seat, None, None, turn.by)
    move = move_of(before, msgspec.structs.asdict(turn))
    captures = move.captures if move else None
    return play.Last(turn.action, turn.seat, turn.roll, turn.origin, turn.by, captures=captures)


def _store(sent: Sent, start: Position, heads: list[play.Head], player: int) -> tuple[Game, bool]:
    end, finished = heads[-1].position, _ago(sent.finished_ms_ago)
    seats = _participants(sent, heads, player)
    fields = {
        "variant": start.variant,
        "house_rules": list(start.house_rules),
        "public": False,
        "start": str(start),
        "position": str(end),
        "started": min(_ago(sent.started_ms_ago), finished),
        "finished": finished,
        "abandoned": end.abandoned,
        "called": sent.turns[-1].action == "called",
    }
    with writing():
        # Signing in or deleting the account in another tab must not miss this game.
        current = Player.objects.filter(pk=player, erased=False, merged_into=None)
        if not current.select_for_update(no_key=True):
            raise try_again()
        game, is_new = Game.objects.get_or_create(offline_id=sent.id, defaults=fields)
        if is_new:
            for seat in seats:
                seat.game = game
            Participant.objects.bulk_create(seats)
            for first in range(0, len(heads), ROWS_AT_ONCE):
                log.insert([(game.pk, head) for head in heads[first : first + ROWS_AT_ONCE]])
            careers.add([game])
    return game, is_new


def _participants(sent: Sent, heads: list[play.Head], player: int) -> list[Participant]:
    made = [head.last for head in heads if head.last]
    captures = Counter(last.seat for last in made if last.captures is not None)
    left = {last.seat: last.action for last in made if last.action in DEPARTURES}
    return [
        Participant(
            seat=seat.seat,
            player_id=None if seat.level else player,
            local_name="" if seat.level else _local_name(seat),
            level=seat.level or "",
            colour=_colour(seat),
            place=heads[-1].position.places.get(seat.seat),
            out=left.get(seat.seat) or seat.out or "",
            captures=captures[seat.seat],
        )
        for seat in sent.seats
    ]


def _colour(seat: Seat) -> str:
    return seat.colour or COLOURS[seat.seat]


def _local_name(seat: Seat) -> str:
    """It is too late to ask for another name, and no reason to lose the game."""
    try:
        return seat.name and names.clean(seat.name)
    except Refusal:
        return _colour(seat).title()


def _ago(ms: int) -> datetime:
    longest = OLDEST // timedelta(milliseconds=1)
    return timezone.now() - timedelta(milliseconds=min(max(ms, 0), longest))
