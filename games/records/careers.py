"""Keeps each player's history and totals as games end, so that a profile only has to read them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from accounts.models import Player
from games.models import Career, Game, HistoryEntry, Participant
from games.records import credit

TOTALS = ["games", "wins", "captures", "public_games", "private_games"]


def add(games: Iterable[Game]) -> None:
    """Count games that have just ended, in the caller's transaction."""
    entries = HistoryEntry.objects.bulk_create(_entries({game.pk: game for game in games}))
    _count(entries)


def merge(guest: Player, member: Player) -> None:
    """Hand the member the guest's history, in the caller's transaction."""
    moved = list(guest.history.all())
    if not moved:
        return
    # Where both played, the member now had several seats, and no result is their own.
    both = HistoryEntry.objects.filter(game__in=guest.history.values("game"))
    twice = list(both.filter(player=member))
    _count(twice, sign=-1)
    both.filter(player=member).delete()
    guest.careers.all().delete()
    shared = {entry.game_id for entry in twice}
    for entry in moved:
        entry.player = member
        if entry.game_id in shared:
            entry.place = None
    guest.history.filter(game__in=shared).update(place=None)
    guest.history.update(player=member)
    _count(moved)


def _entries(games: dict[int, Game]) -> Iterator[HistoryEntry]:
    seats, selves = defaultdict(list), defaultdict(set)
    for seat in Participant.objects.filter(game__in=games).select_related("player"):
        seats[seat.game_id].append(seat)
        if seat.player:
            selves[seat.game_id, seat.player.merged_into_id or seat.player.pk].add(seat.player.pk)
    for (id, player), ids in selves.items():
        game = games[id]
        assert game.finished
        own = None if game.offline else credit.own_seat(seats[id], ids)
        yield HistoryEntry(
            player_id=player,
            game=game,
            variant=credit.counted_as(game.variant),
            public=game.public,
            finished=game.finished,
            place=credit.place(game, own, seats[id]) if own and not game.abandoned else None,
            captures=own.captures if own else 0,
        )


def _count(entries: Sequence[HistoryEntry], sign: int = 1) -> None:
    careers = _locked({(entry.player_id, entry.variant) for entry in entries})
    for entry in entries:
        career = careers[entry.player_id, entry.variant]
        career.public_games += sign * entry.public
        career.private_games += sign * (not entry.public)
        if entry.place:
            career.games += sign
            career.wins += sign * (entry.place == 1)
            career.captures += sign * entry.captures
    # Far cheaper than `bulk_update`, which builds a CASE for every column.
    Career.objects.bulk_create(
        careers.values(), update_conflicts=True, update_fields=TOTALS, unique_fields=["pk"]
    )


def _locked(keys: set[tuple[int, str]]) -> dict[tuple[int, str], Career]:
    """Made and locked in one order, so that two games can't deadlock."""
    new = [Career(player_id=player, variant=variant) for player, variant in sorted(keys)]
    Career.objects.bulk_create(new, ignore_conflicts=True)
    careers = Career.objects.filter(player__in={player for player, _ in keys})
    locked = careers.select_for_update().order_by("player_id", "variant")
    return {(career.player_id, career.variant): career for career in locked}
