"""The `state` frame, and the `change` that an action makes to it. Every viewer gets the same."""

from typing import Any, NamedTuple

import msgspec
from django.conf import settings

from accounts import names
from games import play
from games.play import Head
from lobby.chat import modes
from lobby.models import game_options
from lobby.tables import deadlines
from lobby.tables.table_view import SeatView, TableView

VOTES = (
    *("start", "no_start", "timer_off", "timer_off_used"),
    *("call", "no_call", "rematch", "no_rematch"),
)
NO_GAME = {
    **dict.fromkeys(("seq", "position", "turn", "pieces", "roll", "last")),
    **{"moves": [], "obstacles": [], "locks": {"centre": [], "yard": []}},
}


class Standing(NamedTuple):
    """What an action can change about a seat."""

    place: int | None = None
    missed: int = 0
    awaited_until: float | None = None


class Moment(NamedTuple):
    """What a state says of the game after one action, but for the times that run down."""

    fields: dict[str, Any]
    standings: list[Standing]


class States:
    """The frames of a table at one revision. What the game doesn't change is built once."""

    def __init__(self, view: TableView) -> None:
        self._view = view
        self._names = _told_apart(view.seats)
        self._seats = [s for s in view.seats if s.number is not None or view.setup is None]
        if view.setup is not None:
            self._seats.sort(key=lambda seat: seat.number or 0)
        self._newest = Moment(NO_GAME, [Standing()] * len(self._seats))
        self._seats_key: object = None
        self._seats_json = msgspec.Raw()
        # Without its closing brace, for the rest to follow.
        self._opening = msgspec.json.encode(self._table())[:-1] + b","

    def frame(self, head: Head | None, now: float) -> str:
        moment = self._moment(head) if head else self._newest
        rest = {"call_ms": None, "seat_requests": (), **moment.fields, **self._times(head, now)}
        starts_by = self._view.starts_by
        rest["arrival_ms"] = starts_by and _ms(starts_by - now)
        rest["seats"] = self._encoded_seats(moment.standings, now)
        return (self._opening + msgspec.json.encode(rest)[1:]).decode()

    def change(self, before: Head, head: Head, now: float) -> str:
        """What differs from the state at `before`, and the times that are running."""
        old, new = self._moment(before), self._moment(head)
        change = {"type": "change", "revision": self._view.revision, "after": before.seq}
        change |= {name: value for name, value in new.fields.items() if value != old.fields[name]}
        change |= self._times(head, now)
        seats = [
            {"id": seat.id, **_shown(standing, now)}
            for seat, was, standing in zip(self._seats, old.standings, new.standings, strict=True)
            if standing != was or standing.awaited_until is not None
        ]
        return msgspec.json.encode(change | {"seats": seats} if seats else change).decode()

    def _table(self) -> dict[str, Any]:
        view = self._view
        chat = modes.mode(view.private, view.chat)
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
            "tournament": view.match,
            "chat": chat,
            "phrases_only": chat != "text",
            "watchers": view.watchers,
            "paused": view.paused,
            "reconnect_ms": round(settings.LUDO_RECONNECT_SECONDS * 1000),
            "votes": {name: [_id(voter) for voter in view.votes.get(name, ())] for name in VOTES},
            "newcomers": [self._seat(s, Standing(), 0) for s in view.seats if s not in self._seats],
            "commitment": view.commitment,
            "game": view.setup and view.setup.key,
            "player_seeds": view.setup and view.setup.player_seeds,
        }

    def _moment(self, head: Head) -> Moment:
        if self._newest.fields["seq"] != head.seq:
            self._newest = Moment(_game(head), [self._standing(s, head) for s in self._seats])
        return self._newest

    def _standing(self, seat: SeatView, head: Head) -> Standing:
        assert seat.number is not None
        place = head.position.ranking[seat.number] or None
        until = deadlines.awaited_until(self._view, head, seat)
        return Standing(place, int(head.missed[seat.number]), until)

    def _times(self, head: Head | None, now: float) -> dict[str, Any]:
        view = self._view
        deadline = head and deadlines.for_turn(view, head)
        timed = deadline and deadline.kind != "computer"
        times: dict[str, Any] = {"ms_left": _ms(deadline.at - now) if deadline and timed else None}
        if head and (time_left := view.time_left(now)) is not None:
            times["call_ms"] = _ms(time_left)
        if view.seat_requests:
            times["seat_requests"] = [self._request(each, now) for each in view.seat_requests]
        return times

    def _encoded_seats(self, standings: list[Standing], now: float) -> msgspec.Raw:
        if standings != self._seats_key or any(each.awaited_until for each in standings):
            seats = [self._seat(*each, now) for each in zip(self._seats, standings, strict=True)]
            self._seats_key, self._seats_json = standings, msgspec.Raw(msgspec.json.encode(seats))
        return self._seats_json

    def _request(self, request: dict[str, Any], now: float) -> dict[str, Any]:
        since = next(s.offline_since for s in self._view.seats if s.id == request["id"]) or now
        wait_ms = _ms(since + settings.LUDO_RECONNECT_SECONDS - now)
        return {**request, "player": _id(request["player"]), "wait_ms": wait_ms}

    def _seat(self, seat: SeatView, standing: Standing, now: float) -> dict[str, Any]:
        return {
            "id": seat.id,
            "seat": seat.number,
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
            "out": seat.out,
            "last_chance": deadlines.is_last_chance(self._view, seat),
            "stand_in": seat.stand_in,
            "wins": seat.wins,
            **_shown(standing, now),
        }


def _game(head: Head) -> dict[str, Any]:
    position, roll = head.position, head.roll
    moves, mover, locks = position.moves(roll) if roll else (), position.mover, position.locks
    return {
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
    }


def _shown(standing: Standing, now: float) -> dict[str, Any]:
    place, missed, until = standing
    return {"place": place, "missed": missed, "wait_ms": until and _ms(until - now)}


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
