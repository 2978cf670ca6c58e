"""What a tournament does to its tables. They are ordinary ones, each tied to a match."""

from datetime import timedelta

from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.events import ForPlayers
from games import play
from lobby.matching import listings
from lobby.models import CODE_LENGTH, OVER, WAITING, Match, Result, Seat, Table, Tournament
from lobby.tables import colours, deadlines, departures, editing, lost_seats, outcomes
from lobby.tables.draft import Draft
from lobby.tournaments import standings
from lobby.tournaments.standings import Line
from wire import bus, codes
from wire.consumer import encode


def of(tournament: Tournament) -> QuerySet[Table]:
    return Table.objects.filter(match__tournament=tournament)


def unfinished(tournament: Tournament) -> QuerySet[Table]:
    return of(tournament).exclude(status=OVER)


def open_all(tournament: Tournament, parties: list[list[Line]]) -> None:
    """Seat the tournament's new round, with the same few queries however large it is."""
    now = timezone.now()
    starts_by = now + timedelta(seconds=settings.LUDO_ARRIVAL_SECONDS)
    Match.objects.bulk_create(
        Match(
            tournament=tournament,
            round=tournament.round,
            number=number,
            table_code=code,
            starts_by=starts_by,
        )
        for number, code in enumerate(_free_codes(len(parties)), 1)
    )
    # Each batch is read back, since SQLite before 3.35 does not tell its ids.
    matches = list(tournament.matches.filter(round=tournament.round))
    Table.objects.bulk_create(
        Table(
            code=match.table_code,
            match=match,
            private=True,
            chat=tournament.chat,
            empty_since=now,
            **{**tournament.options, "players": max(2, len(party))},
        )
        for match, party in zip(matches, parties, strict=True)
    )
    table_ids = dict(Table.objects.filter(match__in=matches).values_list("match", "pk"))
    Seat.objects.bulk_create(
        seat
        for match, party in zip(matches, parties, strict=True)
        for seat in _seats(table_ids[match.pk], party)
    )
    seat_ids = dict(Seat.objects.filter(table__match__in=matches).values_list("player", "pk"))
    Result.objects.bulk_create(
        Result(match=match, entrant=line.entrant, seat_id=seat_ids[line.entrant.player_id])
        for match, party in zip(matches, parties, strict=True)
        for line in party
    )
    for match, party in zip(matches, parties, strict=True):
        summon(tournament, match, [line.entrant.player_id for line in party])


def summon(tournament: Tournament, match: Match, players: list[int]) -> None:
    """Tell these players, on whatever page they are, where their table is."""
    frame = {
        "type": "round_began",
        "tournament": tournament.code,
        "name": tournament.name,
        "round": match.round,
        "table": match.table_code,
        "url": listings.url(match.table_code),
    }
    bus.publish(ForPlayers(players, encode(frame)))


def call(draft: Draft) -> None:
    """End the game by standing or, if it has not begun, close the table."""
    if draft.table.status == WAITING:
        departures.close(draft, "round_over")
    else:
        outcomes.end(draft, lambda head: play.call(head, draft.now.timestamp(), "timer"))


def unseat(tables: QuerySet[Table], player: int, reason: str = "") -> None:
    """The player resigns at these tables, and with a reason is told it."""

    def change(draft: Draft) -> None:
        for seat in draft.seats_of(player) if reason else ():
            lost_seats.note(draft, seat, reason)
        departures.evict(draft, player)

    editing.edit_each(tables.filter(seats__player=player, seats__left=False), change)


def show_afresh(tournament: Tournament) -> None:
    """The tournament's name, chat or length has changed, and its tables' states hold them."""

    def change(draft: Draft) -> None:
        assert draft.table.match is not None
        draft.table.chat, draft.changed = draft.table.match.tournament.chat, True

    # Earlier rounds may have left a thousand tables, and nobody at them who must be told.
    of(tournament).filter(status=OVER).update(chat=tournament.chat)
    in_use = Q(attendance__isnull=False) | ~Q(status=OVER)
    editing.edit_each(of(tournament).filter(in_use), change)


def show_names(tournament: Tournament) -> None:
    """Call everyone at this round's tables what the standings call them."""
    tables = of(tournament).filter(match__round=tournament.round)
    seats = list(Seat.objects.filter(table__in=tables).values_list("pk", "player", "local_name"))
    lines = standings.of(tournament) if seats else []
    names = {line.entrant.player_id: _local_name(line) for line in lines}
    outdated = {pk: names[player] for pk, player, name in seats if names.get(player, name) != name}

    def change(draft: Draft) -> None:
        for seat in draft.seats:
            seat.local_name = outdated.get(seat.pk, seat.local_name)
            if seat.pk in outdated and draft.table.game and seat.number is not None:
                played = draft.table.game.participants.filter(seat=seat.number)
                played.update(local_name=seat.local_name)

    editing.edit_each(tables.filter(seats__in=outdated), change)


def _seats(table: int, party: list[Line]) -> list[Seat]:
    seats: list[Seat] = []
    for line in party:
        seat = Seat(table_id=table, player=line.entrant.player, local_name=_local_name(line))
        seat.awaited, seat.offline_since = True, timezone.now()
        colours.give_remembered(seat, seats)
        seats.append(seat)
    if len(seats) == 1:
        seats.append(Seat(table_id=table, level=deadlines.STAND_IN_LEVEL))
    return seats


def _local_name(line: Line) -> str:
    own = line.name == line.entrant.player.shown_name
    return "" if own else line.name[: Seat._meta.get_field("local_name").max_length]


def _free_codes(count: int) -> set[str]:
    free: set[str] = set()
    while len(free) < count:
        drawn = {codes.new(CODE_LENGTH) for _ in range(count - len(free))}
        free |= drawn.difference(
            Table.objects.filter(code__in=drawn).values_list("code", flat=True)
        )
    return free
