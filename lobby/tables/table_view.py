"""A table at one revision: what a process keeps in memory, and sends to the others."""

from functools import cached_property
from typing import Any

import msgspec
from django.db.models import OuterRef, Subquery

from games import dice
from games.models import Action
from games.play import Head, Setup
from games.records import record
from lobby.models import GameOptions, Match, Seat, Table
from lobby.tables import colours, faces
from lobby.tables.draft import Draft
from wire.bus import Event


class SeatView(msgspec.Struct, frozen=True):
    id: int
    number: int | None
    player: int | None
    name: str
    label: str | None
    level: str | None
    local: bool
    guest: bool
    ready: bool
    offline_since: float | None
    stand_in: bool
    left: bool
    out: str | None
    wins: int
    expired: int = 0
    colour: str | None = None
    team: int | None = None
    avatar: str | None = None
    awaited: bool = False


class MatchView(msgspec.Struct, frozen=True):
    """Where in a tournament a table stands."""

    code: str
    url: str
    name: str
    round: int
    rounds: int
    table: int


class TableView(msgspec.Struct, frozen=True, dict=True):
    code: str
    revision: int
    status: str
    host: int | None
    private: bool
    variant: str
    players: int
    turn_seconds: int | None
    house_rules: list[str]
    next_options: GameOptions | None
    commitment: str
    seats: list[SeatView]
    votes: dict[str, list[int]]
    seat_requests: list[dict[str, Any]]
    watchers: int
    processes: list[str]
    """Those with a seated player's socket, sorted. The first of them keeps the time."""
    paused: bool
    resumed: float
    setup: Setup | None
    head: Head | None
    capacity: int = 0
    usual_turn_seconds: int | None = None
    minutes: int | None = None
    time_up: float | None = None
    time_counted: float | None = None
    speed: str = "normal"
    """The first player's setting, which computers follow if there is no other player."""
    listeners: tuple[str, ...] = ()
    """The processes with any socket here. Only they are sent the table's events."""
    chat: str = "text"
    match: MatchView | None = None
    starts_by: float | None = None
    """When computers stand in, while a tournament's table waits for its players."""

    def time_left(self, now: float) -> float | None:
        """Seconds of play until the game is called, if it has a limit."""
        if self.time_up is None or self.time_counted is None:
            return None
        return self.time_up - (self.time_counted if self.paused and not self.match else now)

    @cached_property
    def numbers(self) -> dict[int, frozenset[int]]:
        """Each seated player's seats in the game, but for those that they are out of."""
        numbers: dict[int, frozenset[int]] = {}
        for seat in self.seats:
            if seat.player and not seat.left:
                own = () if seat.number is None or seat.out else (seat.number,)
                numbers[seat.player] = numbers.get(seat.player, frozenset()).union(own)
        return numbers

    @cached_property
    def by_number(self) -> dict[int, SeatView]:
        return {seat.number: seat for seat in self.seats if seat.number is not None}

    @cached_property
    def solo(self) -> bool:
        people = {seat.player for seat in self.seats if seat.player}
        return len(people) == 1 and len(self.seats) >= self.players and not self.match


class TableChanged(Event):
    view: TableView


class TableGone(Event):
    code: str


def newest(codes: list[str]) -> dict[str, tuple[int, int]]:
    """Each table's stored revision and `seq`."""
    seqs = Action.objects.filter(game=OuterRef("game")).order_by("-seq").values("seq")[:1]
    rows = Table.objects.filter(code__in=codes).values_list("code", "revision", Subquery(seqs))
    return {code: (revision, seq or 0) for code, revision, seq in rows}


def of(draft: Draft) -> TableView:
    table, people = draft.table, set(draft.people)
    strangers = sum(row.strangers for row in draft.attendance)
    paints, avatars = colours.in_play(draft.seats), faces.of(draft.seats)
    playing = draft.head.position.playing if table.game else ()
    return TableView(
        code=table.code,
        revision=table.revision,
        status=table.status,
        host=table.host_id,
        private=table.private,
        variant=table.variant,
        players=table.players,
        turn_seconds=None if table.timer_off else table.turn_seconds,
        house_rules=table.house_rules,
        next_options=table.coming if table.next_options else None,
        commitment=dice.commitment(table.server_seed),
        seats=[_seat(seat, paints, playing, avatars[seat.pk]) for seat in draft.seats],
        votes=table.votes,
        seat_requests=table.seat_requests,
        watchers=len(draft.present - people) + strangers,
        processes=sorted(r.process for r in draft.attendance if people.intersection(r.players)),
        paused=table.empty_since is not None,
        resumed=table.resumed.timestamp(),
        setup=draft.setup if table.game else None,
        head=draft.head if table.game else None,
        capacity=table.capacity,
        usual_turn_seconds=table.turn_seconds,
        minutes=table.minutes,
        speed=_speed(draft),
        match=_match(table.match) if table.match else None,
        starts_by=table.match.starts_by.timestamp() if table.match and not table.game else None,
        listeners=draft.listeners,
        chat=table.chat,
        time_up=table.time_up.timestamp() if table.time_up else None,
        time_counted=table.time_counted.timestamp() if table.time_counted else None,
    )


def _match(match: Match) -> MatchView:
    of = match.tournament
    return MatchView(of.code, of.url, of.name, match.round, of.rounds, match.number)


def _speed(draft: Draft) -> str:
    first = next((seat.player for seat in draft.seats if seat.player), None)
    return str(first.settings.get("speed", "normal")) if first else "normal"


def _seat(seat: Seat, paints: dict[int, str], playing: tuple[int, ...], avatar: str) -> SeatView:
    name, label = record.naming(seat.player, seat.local_name)
    return SeatView(
        id=seat.pk,
        number=seat.number,
        player=seat.player_id,
        name=name,
        label=label,
        level=seat.level or None,
        local=seat.local,
        guest=seat.player is not None and seat.player.is_guest,
        ready=bool(seat.seed or seat.level),
        offline_since=seat.offline_since.timestamp() if seat.offline_since else None,
        stand_in=seat.stand_in or (bool(seat.out) and seat.number in playing),
        left=seat.left,
        out=seat.out or None,
        wins=seat.wins,
        expired=seat.expired,
        colour=colours.of(seat, paints),
        team=seat.team,
        avatar=avatar,
        awaited=seat.awaited,
    )
