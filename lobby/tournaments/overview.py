"""A tournament as its page shows it: the overview, this round's tables, and the earlier rounds."""

from collections import defaultdict
from datetime import datetime, timedelta
from typing import Any

from django.db.models import OuterRef, Q, Subquery
from django.utils import timezone

from games.models import Action, Participant
from games.rules import Position
from lobby.matching import listings
from lobby.models import OVER, PLAYING, WAITING, Result, Tournament
from lobby.tournaments import scoring, standings


def of(tournament: Tournament) -> dict[str, Any]:
    lines, organiser = standings.described(tournament), tournament.organiser
    removed = tournament.entrants.filter(removed=True).values_list("player", flat=True)
    return {
        **heading(tournament),
        "organiser": organiser and {"id": str(organiser.pk), "name": organiser.name},
        "chat": tournament.chat,
        "removed": [str(player) for player in removed],
        **this_round(tournament),
        "standings": [line for line in lines if line["rank"]],
    }


def heading(tournament: Tournament) -> dict[str, Any]:
    return {
        "code": tournament.code,
        "url": tournament.url,
        "name": tournament.name,
        "status": tournament.status,
        "round": tournament.round,
        "rounds": tournament.rounds,
        "options": tournament.options,
        "listed": tournament.listed,
        "starts_in_ms": _ms_until(tournament.next_round_at),
    }


def this_round(tournament: Tournament) -> dict[str, Any]:
    """The part that changes as the games go on."""
    newest = Action.objects.filter(game=OuterRef("game")).order_by("-seq").values("position")[:1]
    matches = tournament.matches.filter(round=tournament.round).values(
        *("pk", "number", "table_code", "starts_by", "game", "game__key"),
        *("table__status", "table__time_up"),
        position=Subquery(newest),
    )
    seats = _seats(tournament, Q(match__round=tournament.round))
    paints = Participant.objects.filter(game__in=[match["game"] for match in matches])
    colours: dict[tuple[int, int | None], str] = {
        (game, seat): paint for game, seat, paint in paints.values_list("game", "seat", "colour")
    }
    tables, arrivals, ends = [], [], []
    for match in matches:
        status = match["table__status"] or OVER
        position = Position.parse(match["position"]) if match["position"] else None
        people = [
            {
                **shown,
                "colour": colours.get((match["game"], number)),
                "online": online,
                "progress": _progress(position, number) if status == PLAYING else None,
            }
            for shown, number, online in seats[match["pk"]]
        ]
        tables.append(
            {
                "number": match["number"],
                "code": match["table_code"],
                "url": listings.url(match["table_code"]),
                "status": status,
                "game": match["game__key"],
                "players": [person["player"] for person in people],
                "seats": people,
            }
        )
        if status == WAITING:
            arrivals.append(match["starts_by"])
        elif match["table__time_up"]:
            ends.append(match["table__time_up"])
    if minutes := tournament.options["minutes"]:
        ends += [starts_by + timedelta(minutes=minutes) for starts_by in arrivals]
    return {
        "tables": tables,
        "arrival_ms": _ms_until(max(arrivals, default=None)),
        "ms_left": _ms_until(max(ends, default=None)),
    }


def finished_rounds(tournament: Tournament) -> list[dict[str, Any]]:
    seats, rounds = _seats(tournament, Q(match__finished=True)), defaultdict(list)
    matches = tournament.matches.filter(finished=True)
    for pk, round, number, game in matches.values_list("pk", "round", "number", "game__key"):
        people = [shown for shown, _number, _online in seats[pk]]
        rounds[round].append({"number": number, "game": game, "seats": people})
    return [{"round": round, "tables": tables} for round, tables in rounds.items()]


def _seats(
    tournament: Tournament, which: Q
) -> dict[int, list[tuple[dict[str, Any], int | None, bool]]]:
    """For each match's people: what is always shown, their seat's number, and if online."""
    lines = {line["player"]: line for line in standings.described(tournament)}
    results = Result.objects.filter(which, match__tournament=tournament).values_list(
        *("match", "entrant__player", "number", "came", "place", "hundredths"),
        *("seat", "seat__offline_since"),
    )
    seats = defaultdict(list)
    for match, player, number, came, place, earned, seat, offline_since in results:
        if line := lines.get(str(player)):  # Else the place has changed hands this moment.
            shown = {name: line[name] for name in ("player", "name", "label")}
            points = None if earned is None else scoring.shown(earned)
            shown |= {"came": came, "place": place, "points": points}
            seats[match].append((shown, number, seat is not None and offline_since is None))
    return seats


def _progress(position: Position | None, number: int | None) -> int:
    if position is None or number is None or not (steps := position.pieces[number]):
        return 0
    goal = position.rules.board.goal
    return 100 * sum(min(step, goal) + 1 for step in steps) // (len(steps) * (goal + 1))


def _ms_until(moment: datetime | None) -> int | None:
    if moment is None:
        return None
    return max(0, round((moment - timezone.now()).total_seconds() * 1000))
