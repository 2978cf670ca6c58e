"""From a waiting table to a game."""

from django.utils.translation import gettext_lazy as _

from games import dice, log, play
from games.models import Participant
from games.rules import Position
from lobby.models import PLAYING, WAITING, Seat
from lobby.tables import arrival, colours, lost_seats, shared_device, teams, time_limit
from lobby.tables.draft import Draft, not_host
from wire.refusals import Refusal


def ready(draft: Draft, player: int | None, commitment: str, seed: str) -> None:
    draft.require_seat(player)
    draft.require_status(WAITING, PLAYING)
    if commitment != dice.commitment(draft.table.server_seed):
        raise play.stale()
    seats = draft.seats_of(player)
    if draft.table.status == WAITING:
        first = next((seat.seed for seat in seats if seat.seed), seed)
        for seat in seats:
            seat.seed = first


def start_early(
    draft: Draft, player: int | None, accept: bool, proposer: str | None = None
) -> None:
    """Start with those present: the host's word at a private table, everyone's at a public one."""
    table = draft.table
    player = draft.require_seat(player)
    draft.require_proposal("start", proposer)
    draft.require_status(WAITING)
    if table.private and player != table.host_id:
        raise not_host()
    if accept and len(draft.seats) < 2:
        raise Refusal("not_now", _("A game needs at least two players."))
    if accept and not _are_enough(draft):
        message = _("Teams need %(count)d players here. Wait for more, or add a computer.")
        raise Refusal("not_now", message, count=draft.fewest_players)
    if not table.private:
        # One no ends the proposal, and stays in view so that the proposer learns of it.
        refused = not accept and draft.votes("start")[:1] not in ([], [player])
        draft.set_votes("no_start", [player] if refused else [])
        if accept:
            draft.vote("start", player)
        else:
            draft.set_votes("start", [])
    elif accept:
        draft.fit_to_seats()


def start_without_the_missing(draft: Draft) -> None:
    """A tournament's table has waited long enough. With nobody there, there is no game yet."""
    if draft.table.status == WAITING and draft.present.intersection(draft.people):
        for seat in draft.seats:
            seat.stand_in = seat.offline_since is not None
        _begin(draft)


def settle(draft: Draft) -> None:
    table = draft.table
    if table.status != WAITING:
        return
    agreed = [player for player in draft.votes("start") if player in draft.people]
    if _are_enough(draft) and len(agreed) == len(draft.people):
        draft.fit_to_seats()
    colours.settle(draft)
    teams.settle(draft)
    shared_device.settle(draft)
    full = len(draft.seats) >= table.players
    draft.set_votes("start", [] if full or not _are_enough(draft) else agreed)
    draft.set_votes(
        "no_start", [p for p in draft.votes("no_start") if p in draft.people and not full]
    )
    table.full_since = (table.full_since or draft.now) if full else None
    if full and all(seat.level or (seat.seed and not seat.offline_since) for seat in draft.seats):
        _begin(draft)


def _are_enough(draft: Draft) -> bool:
    """Could a game start with just those who are here?"""
    return len(draft.seats) == draft.fewest_players


def _begin(draft: Draft) -> None:
    table, seats = draft.table, draft.seats
    if len(draft.people) == 1 and not table.match_id:
        table.private, table.turn_seconds = True, None
    position = Position.start(table.variant, table.players, table.house_rules)
    chosen = _chosen_seats(position, seats) if len(draft.people) == 1 else None
    numbers = chosen or teams.draw_seats(position, seats)
    for seat, number in zip(seats, numbers, strict=True):
        seat.number = number
    teams.fill_in(position, dict(zip(numbers, seats, strict=True)))
    paints = colours.in_play(seats)
    table.game = log.start(
        position,
        [
            Participant(
                seat=number,
                player=seat.player,
                local_name=seat.local_name,
                level=seat.level,
                colour=paints[number],
                team=seat.team,
            )
            for seat, number in zip(seats, numbers, strict=True)
        ],
        table.server_seed,
        {seat.player_id: seat.seed for seat in seats if seat.seed}.values(),
        public=not table.private,
    )
    draft.forget_head()
    lost_seats.forget(draft, *draft.people)
    table.status, table.full_since, table.resumed = PLAYING, None, draft.now
    table.any_game = False
    time_limit.start(draft)
    arrival.note_start(draft)


def _chosen_seats(position: Position, seats: list[Seat]) -> list[int] | None:
    """The seats that were asked for on one screen, if they still fit the game and the teams."""
    numbers = [seat.choice for seat in seats if seat.choice is not None]
    if sorted(numbers) != list(position.seats):
        return None
    pairs = zip(seats, numbers, strict=True)
    return numbers if all(s.team in (None, position.team_of(n)) for s, n in pairs) else None
