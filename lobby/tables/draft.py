"""A table while it is locked and being changed."""

from collections.abc import Callable
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

from django.db.models import F, Model
from django.utils.translation import gettext_lazy as _

from games import log
from games.models import Game
from games.play import Head, Setup
from games.rules.options import player_counts
from lobby.models import OVER, WAITING, Attendance, Seat, Table
from lobby.presence import leases
from lobby.tables import options
from wire.refusals import Refusal
from wire.row_writes import RowWrites

MAX_KEPT_SCORES = 100


def not_seated() -> Refusal:
    return Refusal("not_seated", _("You have no seat at this table."))


def not_host() -> Refusal:
    return Refusal("not_host", _("Only the host can do that."))


def not_now() -> Refusal:
    return Refusal("not_now", _("That is not possible at this point in the game."))


class Rows(NamedTuple):
    """What belongs to a table, if it has been read along with that of others."""

    seats: list[Seat]
    attendance: list[Attendance]
    head: Head | None = None
    lease_holders: Callable[[], set[str]] = leases.holders


class Draft:
    """Change `table`, `seats` and `attendance` freely; `save` stores what differs."""

    def __init__(self, table: Table, now: datetime, rows: Rows | None = None) -> None:
        self.table = table
        self.now = now
        self.seats, self.attendance, self._head, self.lease_holders = rows or Rows(
            list(table.seats.select_related("player")), list(table.attendance.all())
        )
        self.changed = False
        """Set it for a change that is stored elsewhere but shows in the state."""
        self._stored = [(row, _values(row)) for row in (table, *self.seats, *self.attendance)]

    @property
    def listeners(self) -> tuple[str, ...]:
        return tuple(sorted(row.process for row in self.attendance))

    @property
    def present(self) -> set[int]:
        """The players who have a socket here, seated or not."""
        return {player for row in self.attendance for player in row.players}

    @property
    def occupied(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.left]

    @property
    def people(self) -> list[int]:
        """The seated players, in the order of their coming."""
        return list(dict.fromkeys(s.player_id for s in self.occupied if s.player_id))

    @property
    def capacity(self) -> int:
        return self.table.capacity

    @property
    def setup(self) -> Setup:
        assert self.table.game is not None
        computers = (s.number for s in self.seats if s.level and s.number is not None)
        return log.setup_of(self.table.game, computers)

    @property
    def head(self) -> Head:
        assert self.table.game is not None
        if self._head is None:
            self._head = log.head_of(self.table.game)
        return self._head

    def forget_head(self) -> None:
        self._head = None

    def seats_of(self, player: int | None) -> list[Seat]:
        return [seat for seat in self.occupied if player and seat.player_id == player]

    def still_playing(self) -> list[Seat]:
        """The seats in play, but for those that a computer has taken over for good."""
        playing = self.head.position.playing if self.table.game else ()
        return [seat for seat in self.seats if seat.number in playing and not seat.out]

    def people_playing(self) -> set[int]:
        return {seat.player_id for seat in self.still_playing() if seat.player_id}

    def require_seat(self, player: int | None) -> int:
        if player is None or not self.seats_of(player):
            raise not_seated()
        return player

    def controlled_seat(self, player: int | None, seat_id: int | None) -> Seat:
        """Before a game: the player's own seat or, by its id, another that they choose for."""
        own = self.seats_of(self.require_seat(player))
        self.require_status(WAITING)
        seat = own[0] if seat_id is None else self.seat_by_id(seat_id)
        if seat.level and player != self.table.host_id:
            raise not_host()
        if not seat.level and seat not in own:
            raise Refusal("not_seated", _("That is another player's seat."))
        return seat

    def seat_by_id(self, seat_id: int) -> Seat:
        seat = next((seat for seat in self.seats if seat.pk == seat_id), None)
        if seat is None:
            raise Refusal("not_found", _("That seat is free already."))
        return seat

    def require_free_seat(self) -> None:
        if len(self.seats) >= self.table.players:
            raise Refusal("table_full", _("That table is full."))

    def require_status(self, *statuses: str) -> None:
        if self.table.status not in statuses:
            if self.table.status == OVER:
                raise Refusal("game_over", _("This game is over."))
            raise not_now()

    def drop(self, unwanted: Callable[[Seat], bool]) -> None:
        """Free these seats. One from the game on the table stays in view until the next game."""
        for seat in self.seats:
            if unwanted(seat):
                seat.left = True
        waiting = self.table.status == WAITING
        gone = [s for s in self.seats if s.left and (waiting or s.number is None)]
        self.seats = [seat for seat in self.seats if seat not in gone]
        if wins := {str(s.player_id): s.wins for s in gone if s.wins and s.player and not s.local}:
            kept = [*self.table.kept_wins.items(), *wins.items()]
            self.table.kept_wins = dict(kept[-MAX_KEPT_SCORES:])

    @property
    def fewest_players(self) -> int:
        """The smallest game with a seat for everyone here. Teams may need more than there are."""
        counts = player_counts(self.table.variant, self.table.house_rules)
        return min(count for count in counts if count >= len(self.seats))

    def fit_to_seats(self) -> None:
        """Let the next game start with those who are here, or as few more as it needs."""
        table = self.table
        table.size, table.players = table.size or table.players, self.fewest_players
        if table.fit_board:
            table.full_variant = table.full_variant or table.variant
            table.variant = options.smallest_board(table.variant, table.players)

    def votes(self, subject: str) -> list[int]:
        return list(self.table.votes.get(subject, ()))

    def set_votes(self, subject: str, players: list[int]) -> None:
        votes = {**self.table.votes, subject: players}
        self.table.votes = {name: voters for name, voters in votes.items() if voters}

    def require_proposal(self, subject: str, proposer: str | None) -> None:
        """An answer that names its proposer counts only while that proposal stands."""
        if proposer is not None and [proposer] != [str(p) for p in self.votes(subject)[:1]]:
            raise Refusal("stale", _("That request has been answered or withdrawn."))

    def vote(self, subject: str, player: int, accept: bool = True) -> None:
        voters = [*self.votes(subject), player]
        self.set_votes(subject, [v for v in dict.fromkeys(voters) if accept or v != player])

    def save(self) -> None:
        self.note_differences(writes := RowWrites())
        writes.run()

    def note_differences(self, writes: RowWrites) -> None:
        """Add to `writes` all that differs from what is stored, and raise the revision for it."""
        for seat in self.seats:
            if seat.pk is None:  # By itself, since SQLite before 3.35 tells no ids of a batch.
                seat.table = self.table
                seat.save()
                self.changed = True
        for arrival in self.attendance:
            if arrival.pk is None:
                arrival.table = self.table
                writes.insert(arrival)
                self.changed = True
        rows: list[Model] = [*self.seats, *self.attendance]
        (table, stored), *others = self._stored
        for row, before in others:
            if row not in rows:
                writes.delete(row)
                self.changed = True
            elif values := _differences(row, before):
                writes.update(row, values)
                self.changed = True
        if (values := _differences(table, stored)) or self.changed:
            self.changed = True
            self.table.revision += 1
            writes.update(table, values | {"revision": F("revision") + 1})


def drafts_of(tables: list[Table], now: datetime) -> list[Draft]:
    """With the same few queries, however many they are."""
    games = Game.objects.in_bulk([table.game_id for table in tables if table.game_id])
    heads = log.heads_of(games.values())
    holders = cache(leases.holders)
    rows = {table.pk: Rows([], [], heads.get(table.game_id or 0), holders) for table in tables}
    for seat in Seat.objects.filter(table__in=rows).select_related("player"):
        rows[seat.table_id].seats.append(seat)
    for row in Attendance.objects.filter(table__in=rows):
        rows[row.table_id].attendance.append(row)
    for table in tables:
        table.game = games.get(table.game_id)
    return [Draft(table, now, rows[table.pk]) for table in tables]


def _differences(row: Model, before: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in _values(row).items() if value != before[name]}


def _values(row: Model) -> dict[str, Any]:
    """The row's columns. JSON values are replaced, never changed in place, so none is copied."""
    return {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}
