"""The JSON routes for boards, records, replays and reviews."""

from django.http import HttpRequest, HttpResponse

from games import record, replays, reviews
from games.rules import geometry
from wire import addresses, parsing
from wire.api import answer


def read_board(request: HttpRequest, variant: str) -> HttpResponse:
    house_rules = [rule for rule in request.GET.get("house_rules", "").split(",") if rule]
    try:
        response = answer(geometry(variant, house_rules))
    except ValueError as error:
        raise parsing.malformed(error) from error
    response["Cache-Control"] = "max-age=3600"
    return response


def read_record(request: HttpRequest, key: str) -> HttpResponse:
    return answer(record.of(record.find(key)))


def read_replay(request: HttpRequest, key: str) -> HttpResponse:
    return _unchanging(replays.of(record.find(key), addresses.of_request(request)))


def read_review(request: HttpRequest, key: str) -> HttpResponse:
    return _unchanging(reviews.of(record.find(key), addresses.of_request(request)))


def _unchanging(data: object) -> HttpResponse:
    response = answer(data)
    response["Cache-Control"] = "private, max-age=86400"
    return response
