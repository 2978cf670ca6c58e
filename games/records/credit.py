"""Which seat's result is a player's own, and what it counts for."""

from collections.abc import Collection, Sequence

from games import catalogue
from games.models import Game, Participant


def counted_as(variant: str) -> str:
    """The variant whose rating and totals this one shares: another board is not another game."""
    return catalogue.BIGGER_BOARDS.get(variant, variant)


def own_seat(seats: Sequence[Participant], ids: Collection[int]) -> Participant | None:
    """Of a game's seats, the one that the player with these ids played, if anyone can tell."""
    held = [seat for seat in seats if seat.player_id in ids]
    # Online, whoever shares a device has a local name. On one screen, people sit as they like.
    if len(held) > 1 and any(seat.player_id and seat not in held for seat in seats):
        held = [seat for seat in held if not seat.local_name]
    return held[0] if len(held) == 1 else None


def place(game: Game, seat: Participant, seats: Sequence[Participant]) -> int | None:
    """The seat's place, except that whoever walks out on a team comes last however it does."""
    if seat.out and seat.place and not game.abandoned and len(game.side_of(seat.seat)) > 1:
        return max(each.place or 0 for each in seats)
    return seat.place
