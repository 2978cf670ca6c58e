"""Who comes first, second and so on. Places go to sides: a team, or a seat by itself."""

from collections.abc import Iterable

from games.rules.board import Pieces

# Each seat's place, or 0 for an empty seat and for one whose place is still open.
Ranking = tuple[int, ...]
Side = tuple[int, ...]
UNPLACED: Ranking = (0, 0, 0, 0)


def sides_among(seats: Iterable[int], pieces: Pieces, teams: bool) -> list[Side]:
    half = len(pieces) // 2
    if teams:
        return [(seat, seat + half) for seat in seats if seat < half]
    return [(seat,) for seat in seats]


def unplaced_seats(pieces: Pieces, ranking: Ranking) -> list[int]:
    return [seat for seat, own in enumerate(pieces) if own and not ranking[seat]]


def free_places(pieces: Pieces, ranking: Ranking, teams: bool = False) -> list[int]:
    """The places that nobody holds yet, best first."""
    seats = (seat for seat, own in enumerate(pieces) if own or ranking[seat])
    sides = len(sides_among(seats, pieces, teams))
    return [place for place in range(1, sides + 1) if place not in ranking]


def with_place(ranking: Ranking, seat: int, place: int) -> Ranking:
    return (*ranking[:seat], place, *ranking[seat + 1 :])


def settled(pieces: Pieces, ranking: Ranking, centre: int, teams: bool = False) -> Ranking:
    """Fill the open places by pieces at or past `centre`, then total steps, then the later seat."""

    def standing(side: Side) -> tuple[int, int, Side]:
        steps = [step for seat in side for step in pieces[seat]]
        return sum(step >= centre for step in steps), sum(steps), side

    sides = sides_among(unplaced_seats(pieces, ranking), pieces, teams)
    places = free_places(pieces, ranking, teams)
    for side, place in zip(sorted(sides, key=standing, reverse=True), places, strict=True):
        for seat in side:
            ranking = with_place(ranking, seat, place)
    return ranking
