"""The JSON routes for tables, challenges and reports."""

from typing import Annotated, Any

import msgspec
from django.http import HttpRequest, HttpResponse

from accounts import gates, identity, players
from games.records import history, record
from lobby.chat import reports
from lobby.matching import challenges, finding, listings, quick_play, suggestion
from lobby.models import Table
from lobby.tables import carried_on, departures, editing, options, seating
from lobby.tables.options import Options
from lobby.tournaments import finding as tournament_finding
from wire import addresses
from wire.api import answer, body
from wire.limits import Limit

NEW_TABLES = Limit("tables", 120, 600)
SEAT_CHANGES = Limit("seats", 300, 600)


class Joining(msgspec.Struct):
    confirm_blocked: bool = False


class Leaving(msgspec.Struct):
    resign: bool = False


class CarryingOn(msgspec.Struct):
    seq: Annotated[int, msgspec.Meta(ge=0, lt=2**31)]


class Search(msgspec.Struct):
    text: str


class Invitation(msgspec.Struct):
    player: str
    options: Options = msgspec.field(default_factory=lambda: Options(players=2))


def find(request: HttpRequest, text: str) -> Table:
    return finding.find(identity.of_request(request), text, addresses.of_request(request))


def _table(code: str, status: int = 200) -> HttpResponse:
    return answer({"code": code, "url": listings.url(code)}, status)


def list_tables(request: HttpRequest) -> HttpResponse:
    who = identity.of_request(request)
    gates.require(who, gates.closed())
    return answer({"tables": listings.open_to(who)})


def front_tables(request: HttpRequest) -> dict[str, Any]:
    who = identity.of_request(request)
    own = listings.own(who.player) if who.player else []
    return {"tables": own, "suggested": suggestion.table_for(who)}


def list_own_tables(request: HttpRequest) -> HttpResponse:
    return answer(front_tables(request))


def open_table(request: HttpRequest) -> HttpResponse:
    chosen = options.checked(body(request, Options))
    seating.require_may_open(identity.of_request(request), chosen)
    host = players.ensure(request)
    NEW_TABLES.spend(host.pk)
    return _table(seating.open_table(host, chosen), 201)


def play_quickly(request: HttpRequest) -> HttpResponse:
    wish, who = body(request, quick_play.Wish), identity.of_request(request)
    NEW_TABLES.spend(who.require_name())
    return _table(quick_play.seat(players.ensure(request), who, wish))


def find_table(request: HttpRequest) -> HttpResponse:
    """The code box, which takes a tournament's code too."""
    text = body(request, Search).text
    if tournament_finding.is_meant(text):
        found = tournament_finding.for_request(request, text)
        return answer({"code": found.code, "url": found.url})
    return _table(find(request, text).code)


def join(request: HttpRequest, code: str) -> HttpResponse:
    confirmed = body(request, Joining).confirm_blocked
    code = find(request, code).code
    who = identity.of_request(request)
    SEAT_CHANGES.spend(who.player or who.require_name())
    editing.edit(code, seating.join, who, confirmed)
    return _table(code)


def leave(request: HttpRequest, code: str) -> HttpResponse:
    resign, who = body(request, Leaving).resign, identity.of_request(request)
    # No gate keeps anyone in.
    seated_at = Table.objects.filter(seats__player=who.player or 0, seats__left=False)
    own = seated_at.filter(code=finding.code_in(code)).first()
    if own is None or who.player is None:
        find(request, code)
    else:
        SEAT_CHANGES.spend(who.player)
        editing.edit(own.code, departures.evict if resign else seating.leave, who.player)
    return answer()


def carry_on(request: HttpRequest, key: str) -> HttpResponse:
    seq, player = body(request, CarryingOn).seq, players.of_request(request)
    own = history.ids_of(player)
    if player:
        SEAT_CHANGES.spend(player.pk)
    carried_on.give_up(record.find(key), own, seq)
    return answer()


def challenge(request: HttpRequest) -> HttpResponse:
    invitation, who = body(request, Invitation), identity.of_request(request)
    who.require_name()
    opponent = players.by_id(invitation.player)
    made = challenges.send(players.ensure(request), who, opponent, invitation.options)
    return _table(made) if isinstance(made, str) else answer(challenges.describe(made), 201)


def read_challenge(request: HttpRequest, number: str) -> HttpResponse:
    return answer(challenges.status(identity.of_request(request), int(number)))


def accept_challenge(request: HttpRequest, number: str) -> HttpResponse:
    return _table(challenges.accept(identity.of_request(request), int(number)))


def turn_down_challenge(request: HttpRequest, number: str) -> HttpResponse:
    challenges.turn_down(identity.of_request(request), int(number))
    return answer()


def report(request: HttpRequest, other: str) -> HttpResponse:
    complaint = body(request, reports.Complaint)
    identity.of_request(request).require_name()
    reports.report(players.ensure(request), players.by_id(other), complaint)
    return answer()
