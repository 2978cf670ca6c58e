"""Who comes first, second, third and fourth."""

from games.rules.board import SEATS, Pieces

# Each seat's place, or 0 for an empty seat and for one whose place is still open.
Ranking = tuple[int, ...]
UNPLACED: Ranking = (0, 0, 0, 0)


def unplaced_seats(pieces: Pieces, ranking: Ranking) -> list[int]:
    return [seat for seat in SEATS if pieces[seat] and not ranking[seat]]


def free_places(pieces: Pieces, ranking: Ranking) -> list[int]:
    """The places that nobody holds yet, best first."""
    players = sum(1 for seat in SEATS if pieces[seat] or ranking[seat])
    return [place for place in range(1, players + 1) if place not in ranking]


def with_place(ranking: Ranking, seat: int, place: int) -> Ranking:
    return (*ranking[:seat], place, *ranking[seat + 1 :])


def settled(pieces: Pieces, ranking: Ranking, centre: int) -> Ranking:
    """Fill the open places by pieces in the centre, then total steps, then the later seat."""
    by_standing = sorted(
        unplaced_seats(pieces, ranking),
        key=lambda seat: (pieces[seat].count(centre), sum(pieces[seat]), seat),
        reverse=True,
    )
    for seat, place in zip(by_standing, free_places(pieces, ranking), strict=True):
        ranking = with_place(ranking, seat, place)
    return ranking
