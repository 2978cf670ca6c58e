"""The `state` frame: whole, the same for every viewer, and encoded once."""

from typing import Any

import msgspec
from django.conf import settings

from accounts import names
from games import play
from games.play import Head
from lobby.models import game_options
from lobby.tables import deadlines
from lobby.tables.table_view import SeatView, TableView

VOTES = (
    *("start", "no_start", "timer_off", "timer_off_used"),
    *("call", "no_call", "rematch", "no_rematch"),
)
NO_GAME = {
    **dict.fromkeys(("game", "seq", "position", "roll", "last", "ms_left", "player_seeds")),
    **dict.fromkeys(("turn", "pieces", "call_ms")),
    **{"moves": [], "obstacles": [], "locks": {"centre": [], "yard": []}},
}


class States:
    """The states of a table at one revision. What the game doesn't change is built once."""

    def __init__(self, view: TableView) -> None:
        self._view = view
        self._names = _told_apart(view.seats)
        self._seats = [s for s in view.seats if s.number is not None or view.setup is None]
        if view.setup is not None:
            self._seats.sort(key=lambda seat: seat.number or 0)
        self._seats_key: object = None
        self._seats_json = msgspec.Raw()
        # Without its closing brace, for the rest to follow.
        self._opening = msgspec.json.encode(self._table())[:-1] + b","

    def frame(self, head: Head | None, now: float) -> str:
        rest = self._game(head, now) if head else {**NO_GAME}
        rest["seats"] = self._encoded_seats(head, now)
        rest["seat_requests"] = [self._request(each, now) for each in self._view.seat_requests]
        return (self._opening + msgspec.json.encode(rest)[1:]).decode()

    def _table(self) -> dict[str, Any]:
        view = self._view
        return {
            "type": "state",
            "code": view.code,
            "status": view.status,
            "revision": view.revision,
            **game_options(view),
            "private": view.private,
            "usual_turn_seconds": view.usual_turn_seconds,
            "capacity": view.capacity or view.players,
            "next": view.next_options,
            "host": _id(view.host),
            "solo": view.solo,
            "phrases_only": settings.LUDO_PHRASES_ONLY and not view.private,
            "watchers": view.watchers,
            "paused": view.paused,
            "reconnect_ms": round(settings.LUDO_RECONNECT_SECONDS * 1000),
            "votes": {name: [_id(voter) for voter in view.votes.get(name, ())] for name in VOTES},
            "newcomers": [self._seat(s, None, None) for s in view.seats if s not in self._seats],
            "commitment": view.commitment,
        }

    def _game(self, head: Head, now: float) -> dict[str, Any]:
        setup, position, roll = self._view.setup, head.position, head.roll
        assert setup is not None
        deadline, locks = deadlines.for_turn(self._view, head), position.locks
        moves = position.moves(roll) if roll else ()
        mover, time_left = position.mover, self._view.time_left(now)
        return {
            "game": setup.key,
            "seq": head.seq,
            "position": head.text,
            "turn": position.turn,
            "pieces": position.pieces,
            "roll": roll,
            "moves": [
                {"origin": m.origin, "target": m.target, "captures": m.captures, "seat": mover}
                for m in moves
            ],
            "obstacles": play.obstacles(position, roll) if roll else (),
            "locks": {"centre": locks.centre, "yard": locks.yard},
            "last": head.last,
            "ms_left": _ms(deadline.at - now) if deadline and deadline.kind != "computer" else None,
            "call_ms": None if time_left is None else _ms(time_left),
            "player_seeds": setup.player_seeds,
        }

    def _encoded_seats(self, head: Head | None, now: float) -> msgspec.Raw:
        waits = [self._wait_ms(seat, head, now) for seat in self._seats]
        key = (waits, head and (head.missed, head.position.ranking, head.position.over))
        if key != self._seats_key:
            seats = [self._seat(s, head, wait) for s, wait in zip(self._seats, waits, strict=True)]
            self._seats_key, self._seats_json = key, msgspec.Raw(msgspec.json.encode(seats))
        return self._seats_json

    def _wait_ms(self, seat: SeatView, head: Head | None, now: float) -> int | None:
        until = deadlines.awaited_until(self._view, head, seat) if head else None
        return None if until is None else _ms(until - now)

    def _request(self, request: dict[str, Any], now: float) -> dict[str, Any]:
        since = next(s.offline_since for s in self._view.seats if s.id == request["id"]) or now
        wait_ms = _ms(since + settings.LUDO_RECONNECT_SECONDS - now)
        return {**request, "player": _id(request["player"]), "wait_ms": wait_ms}

    def _seat(self, seat: SeatView, head: Head | None, wait_ms: int | None) -> dict[str, Any]:
        number = seat.number
        return {
            "id": seat.id,
            "seat": number,
            "player": _id(seat.player),
            "name": self._names[seat.id],
            "label": seat.label,
            "avatar": seat.avatar,
            "colour": seat.colour,
            "team": seat.team,
            "level": seat.level,
            "local": seat.local,
            "guest": seat.guest,
            "online": seat.offline_since is None,
            "ready": seat.ready,
            "left": seat.left,
            "place": head.position.places.get(number) if head and number is not None else None,
            "out": seat.out,
            "missed": int(head.missed[number]) if head and number is not None else 0,
            "last_chance": deadlines.is_last_chance(self._view, seat),
            "wait_ms": wait_ms,
            "stand_in": seat.stand_in,
            "wins": seat.wins,
        }


def _told_apart(seats: list[SeatView]) -> dict[int, str]:
    """Each seat's name. Of namesakes a member, else the first, keeps it; the rest get numbers."""
    shown: dict[int, str] = {}
    taken: set[str] = set()
    for seat in sorted(seats, key=lambda seat: seat.guest or seat.local):
        shown[seat.id] = seat.name if seat.label else names.told_apart(seat.name, taken)
        taken.add(names.key(seat.name))
    return shown


def _id(player: int | None) -> str | None:
    return None if player is None else str(player)


def _ms(seconds: float) -> int:
    return max(0, round(seconds * 1000))
