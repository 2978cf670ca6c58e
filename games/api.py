"""The JSON routes for boards and records."""

from django.http import HttpRequest, HttpResponse

from games import record
from games.rules import geometry
from wire import parsing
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
