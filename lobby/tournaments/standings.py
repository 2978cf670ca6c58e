"""The standings: by points, then wins, then the opponents' average points."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from accounts import avatars, names
from lobby.models import OVER, Entrant, Result, Tournament
from lobby.tournaments import scoring


@dataclass
class Line:
    """One entrant's. Points are in hundredths."""

    entrant: Entrant
    name: str = ""
    rank: int = 0
    scores: dict[int, int | None] = field(default_factory=dict)
    """By round, for those in which they were seated."""
    points: int = 0
    wins: int = 0
    opponents: int = 0
    met: list[int] = field(default_factory=list)
    """The entrants whom they have played. Whoever did not come has met nobody."""
    games_alone: int = 0

    @property
    def merit(self) -> tuple[int, int, int]:
        return self.points, self.wins, self.opponents


def of(tournament: Tournament) -> list[Line]:
    """Best first and, of those who are level, the first to join. The removed are among them."""
    lines = {each.pk: Line(each) for each in tournament.entrants.select_related("player")}
    _count_results(tournament, lines)
    over = tournament.status == OVER
    shown = [line for line in lines.values() if line.scores or not (line.entrant.left or over)]
    _tell_apart(shown)
    shown.sort(key=lambda line: line.merit, reverse=True)
    above = None
    for rank, line in enumerate((line for line in shown if not line.entrant.removed), 1):
        line.rank = above.rank if above and above.merit == line.merit else rank
        above = line
    return shown


def described(tournament: Tournament) -> list[dict[str, Any]]:
    """As the API gives them, with a `rank` of 0 for the removed. Shared, so don't change them."""
    return _described(tournament, tournament.code, tournament.revision)


@lru_cache(maxsize=32)
def _described(tournament: Tournament, code: str, revision: int) -> list[dict[str, Any]]:
    return [_describe(line, tournament.round) for line in of(tournament)]


def _count_results(tournament: Tournament, lines: dict[int, Line]) -> None:
    results = Result.objects.filter(match__tournament=tournament, entrant__in=lines)
    company = defaultdict(list)
    for entrant, match, number, came, place, earned in results.values_list(
        "entrant", "match", "match__round", "came", "place", "hundredths"
    ):
        line = lines[entrant]
        line.scores[number] = earned
        if came and earned is not None:
            line.points += earned
            line.wins += place == 1
            company[match].append(entrant)
    for table in company.values():
        for entrant in table:
            lines[entrant].met += [other for other in table if other != entrant]
            lines[entrant].games_alone += len(table) == 1
    for line in lines.values():
        line.opponents = round(
            sum(lines[other].points for other in line.met) / (len(line.met) or 1)
        )


def _tell_apart(lines: list[Line]) -> None:
    """Of namesakes a member, else the first to join, keeps the name. The rest get numbers."""
    taken: set[str] = set()
    for line in sorted(
        lines, key=lambda line: (line.entrant.removed, line.entrant.player.is_guest)
    ):
        player = line.entrant.player
        name = line.entrant.name or player.shown_name
        line.name = name if player.erased else names.told_apart(name, taken)


def _describe(line: Line, rounds: int) -> dict[str, Any]:
    player = line.entrant.player
    scores = (line.scores.get(number) for number in range(1, rounds + 1))
    return {
        "rank": line.rank,
        "player": str(player.pk),
        "name": line.name,
        "label": player.label,
        "avatar": avatars.of(player),
        "guest": player.is_guest,
        "left": line.entrant.left,
        "points": scoring.shown(line.points),
        "wins": line.wins,
        "opponents": scoring.shown(line.opponents),
        "scores": [None if score is None else scoring.shown(score) for score in scores],
    }
