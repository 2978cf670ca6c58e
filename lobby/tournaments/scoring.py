"""What a game is worth. Points are kept in hundredths, so that sums are exact."""

from games.models import Participant
from lobby.models import Match, Result

FOR_A_WIN = 600


def hundredths(place: int, seats: int) -> int:
    """The winner gets six points and the last none, with the others evenly between."""
    return FOR_A_WIN * (seats - place) // (seats - 1)


def shown(hundredths: int) -> float:
    return hundredths / 100 if hundredths % 100 else hundredths // 100


def score(match: Match) -> None:
    """Fill in the results of a match whose game is over, or whose table closed without one."""
    seats = Participant.objects.filter(game=match.game_id or 0)
    places: dict[int | None, int | None] = dict(seats.values_list("seat", "place"))
    for pk, number, came in match.results.values_list("pk", "number", "came"):
        place = places.get(number)
        earned = hundredths(place, len(places)) if place and came else 0
        Result.objects.filter(pk=pk).update(place=place, hundredths=earned)
    Match.objects.filter(pk=match.pk).update(finished=True)
