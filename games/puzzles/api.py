"""The JSON routes for a day's puzzle and for answering it."""

from datetime import date
from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from accounts import gates, identity, players
from accounts.models import Player
from games import offer
from games.models import PuzzleAnswer
from games.puzzles import answers
from games.puzzles.days import Days, number_for
from games.puzzles.puzzle import shipped
from games.rules import VARIANTS
from wire import addresses, parsing
from wire.api import answer, body
from wire.limits import Limit
from wire.refusals import Refusal

ANSWERS = Limit("puzzle-answers", 3000, 600)


class Answering(msgspec.Struct):
    origin: int
    today: date | None = None
    position: str | None = None


def read_puzzle(request: HttpRequest, day: str) -> HttpResponse:
    days, player = Days.now(), players.of_request(request)
    when = days.find(day)
    today = days.today(_claimed_today(request) or when)
    given = answers.of(player, when)
    puzzle = shipped()[given.number if given else _number(request, when)]
    result = given and _result(given)
    return answer({**puzzle.question(), "result": result, **_progress(player, when, today)})


def answer_puzzle(request: HttpRequest, day: str) -> HttpResponse:
    days = Days.now()
    when, sent = days.find(day), body(request, Answering)
    today = days.today(sent.today or when)
    identity.of_request(request).require_good_standing()
    given = answers.of(players.of_request(request), when)
    number = given.number if given else _number(request, when)
    puzzle = shipped()[number]
    if sent.position not in (None, puzzle.text):
        raise Refusal("stale", _("The puzzle has changed. Please reload the page."))
    if all(each.origin != sent.origin for each in puzzle.chances):
        raise Refusal("illegal_move", _("That piece can't move with this roll."))
    if given is None:
        ANSWERS.spend(addresses.of_request(request))
        given = answers.give(players.ensure(request), when, number, sent.origin, today)
    return answer({**_result(given), **_progress(players.of_request(request), when, today)})


def _number(request: HttpRequest, day: date) -> int:
    """Games behind a gate are left out for testers too, so that all have the same puzzle."""
    offered, shut = offer.variants(), gates.closed()
    public = [name for name in offered if VARIANTS[name].family not in shut]
    number = number_for(day, public or offered)
    if not public:
        family = VARIANTS[shipped()[number].variant].family
        gates.require(identity.of_request(request), shut, family)
    return number


def _claimed_today(request: HttpRequest) -> date | None:
    try:
        return date.fromisoformat(text) if (text := request.GET.get("today")) else None
    except ValueError:
        raise parsing.malformed("today is a date, as YYYY-MM-DD") from None


def _result(given: PuzzleAnswer) -> dict[str, Any]:
    solution = shipped()[given.number].solution()
    return {**solution, "origin": given.origin, "others": answers.others(given)}


def _progress(player: Player | None, day: date, today: date) -> dict[str, Any]:
    return {"streak": answers.streak(player, today), "days": answers.around(player, day)}
