"""The JSON routes for tournaments, and the standings as a download."""

import msgspec
from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header

from accounts import identity
from lobby.models import Tournament
from lobby.tournaments import (
    csv,
    editing,
    endings,
    entrants,
    finding,
    hand_over,
    listings,
    organising,
    overview,
    rounds,
)
from wire.api import answer, body
from wire.limits import Limit

NEW_TOURNAMENTS = Limit("tournaments", 30, 600)
ENTRIES = Limit("tournament-entries", 60, 600)
ORGANISING = Limit("organising", 600, 600)


class Round(msgspec.Struct):
    round: int


class Name(msgspec.Struct):
    name: str | None


class Heir(msgspec.Struct):
    to: str


def _current(request: HttpRequest, code: str) -> Tournament:
    """With the games that have just ended, which the director would count within a second."""
    tournament = finding.for_request(request, code)
    rounds.count_results(tournament)
    return tournament


def _own(request: HttpRequest, code: str) -> Tournament:
    tournament = finding.for_request(request, code)
    ORGANISING.spend(organising.require_organiser(identity.of_request(request), tournament))
    return tournament


def list_tournaments(request: HttpRequest) -> HttpResponse:
    return answer(listings.for_visitor(identity.of_request(request)))


def create(request: HttpRequest) -> HttpResponse:
    plan, who = body(request, organising.Plan), identity.of_request(request)
    NEW_TOURNAMENTS.spend(who.require_name())
    tournament = organising.create(who, plan)
    return answer({"code": tournament.code, "url": tournament.url}, 201)


def read(request: HttpRequest, code: str) -> HttpResponse:
    return answer(overview.of(_current(request, code)))


def read_rounds(request: HttpRequest, code: str) -> HttpResponse:
    return answer({"rounds": overview.finished_rounds(_current(request, code))})


def download(request: HttpRequest, code: str) -> HttpResponse:
    tournament = _current(request, code)
    saved_as = content_disposition_header(True, f"tournament-{tournament.code}.csv")
    headers = {"Content-Disposition": saved_as}
    return HttpResponse(csv.of(tournament), "text/csv; charset=utf-8", headers=headers)


def join(request: HttpRequest, code: str) -> HttpResponse:
    tournament = finding.for_request(request, code)
    player = identity.of_request(request).require_name()
    ENTRIES.spend(player)
    entrants.join(tournament.code, player)
    return answer({"code": tournament.code, "url": tournament.url})


def leave(request: HttpRequest, code: str) -> HttpResponse:
    player = identity.of_request(request).player
    # No gate keeps anyone in.
    own = Tournament.objects.filter(
        code=finding.code_in(code), entrants__player=player or 0
    ).first()
    if own is None or player is None:
        finding.for_request(request, code)
    else:
        ENTRIES.spend(player)
        with editing.edit(own.code) as tournament:
            entrants.leave(tournament, player)
    return answer()


def change(request: HttpRequest, code: str) -> HttpResponse:
    code, who = _own(request, code).code, identity.of_request(request)
    organising.change(code, who, body(request, organising.Changes))
    return answer()


def begin_round(request: HttpRequest, code: str) -> HttpResponse:
    rounds.begin(_own(request, code), body(request, Round).round)
    return answer()


def end_round(request: HttpRequest, code: str) -> HttpResponse:
    rounds.call(_own(request, code).code, body(request, Round).round)
    return answer()


def end(request: HttpRequest, code: str) -> HttpResponse:
    endings.end(_own(request, code).code)
    return answer()


def rename(request: HttpRequest, code: str, player: str) -> HttpResponse:
    entrants.rename(_own(request, code).code, player, body(request, Name).name)
    return answer()


def remove(request: HttpRequest, code: str, player: str) -> HttpResponse:
    entrants.remove(_own(request, code).code, player)
    return answer()


def readmit(request: HttpRequest, code: str, player: str) -> HttpResponse:
    entrants.readmit(_own(request, code).code, player)
    return answer()


def give_place(request: HttpRequest, code: str, player: str) -> HttpResponse:
    hand_over.give_place(_own(request, code).code, player, body(request, Heir).to)
    return answer()
