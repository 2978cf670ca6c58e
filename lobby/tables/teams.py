"""Picking partners before a game, and seating them opposite each other."""

import secrets

from django.utils.translation import gettext_lazy as _

from games.rules import Position
from lobby.models import WAITING, Seat
from lobby.tables import options
from lobby.tables.draft import Draft
from wire.refusals import Refusal

_lot = secrets.SystemRandom()


def pick(
    draft: Draft, player: int | None, team: int | None, seat_id: int | None, swap: int | None
) -> None:
    """Join a team or, with `swap`, trade places with that member of it."""
    table, seat = draft.table, draft.controlled_seat(player, seat_id)
    options.check_team("team", team, table.players, table.house_rules)
    members = [] if team is None else [s for s in _members(draft, team) if s is not seat]
    if swap is not None and seat.team != team:
        other = next((member for member in members if member.pk == swap), None)
        if other is None:
            raise Refusal("stale", _("That player is no longer in that team."))
        if other.player_id and not table.private:
            raise Refusal("not_now", _("At a public table, everyone chooses their own team."))
        other.team = seat.team
    elif len(members) >= options.TEAM_SIZE:
        raise Refusal("team_full", _("That team is full."))
    seat.team = team


def settle(draft: Draft) -> None:
    """Fit the picks to the teams that there now are, and keep pairs together where that can be."""
    table = draft.table
    if table.status != WAITING:
        return
    teams = options.team_numbers(table.players, table.house_rules)
    picked = sorted({seat.team for seat in draft.seats if seat.team is not None})
    groups = {team: _members(draft, team)[: options.TEAM_SIZE] for team in picked}
    kept = sorted(groups, key=lambda team: -len(groups[team]))[: len(teams)]
    spare = (team for team in teams if team not in kept)
    for seat in draft.seats:
        seat.team = None
    for team in kept:
        number = team if team in teams else next(spare)
        for seat in groups[team]:
            seat.team = number


def draw_seats(position: Position, seats: list[Seat]) -> list[int]:
    """A seat in the game for each, by lot, and opposite their partner if they have picked one."""
    free = _lot.sample(position.seats, len(seats))
    sides = _lot.sample(position.sides, len(position.sides))  # Else the first team always begins.
    numbers = {}
    for index, seat in enumerate(seats):
        if seat.team is not None:
            numbers[index] = next(n for n in free if n in sides[seat.team])
            free.remove(numbers[index])
    _lot.shuffle(free)  # Those that the picks passed over have gathered at one end.
    return [numbers[index] if index in numbers else free.pop() for index in range(len(seats))]


def fill_in(position: Position, seats: dict[int, Seat]) -> None:
    """Give the seats of a game their teams. One that was picked keeps its number."""
    if not position.rules.teams:
        return
    picked = {position.side_of(n): seat.team for n, seat in seats.items() if seat.team is not None}
    spare = (team for team in range(len(position.sides)) if team not in picked.values())
    for side in position.sides:
        team = picked[side] if side in picked else next(spare)
        for number in side:
            seats[number].team = team


def _members(draft: Draft, team: int) -> list[Seat]:
    return [seat for seat in draft.seats if seat.team == team]
