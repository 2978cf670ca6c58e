"""The JSON routes for boards, records, replays, reviews and ratings."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from games import catalogue
from games.models import Game
from games.records import ratings, record, replays, reviews
from games.rules import geometry
from wire import addresses, parsing
from wire.api import answer
from wire.refusals import Refusal

# In actions. Two programs can keep a game going for ever, and anyone may ask for it.
LONGEST_REPLAY = 10_000
LONGEST_RECORD = 50_000


def read_board(request: HttpRequest, variant: str) -> HttpResponse:
    house_rules = [rule for rule in request.GET.get("house_rules", "").split(",") if rule]
    try:
        response = answer(geometry(variant, house_rules))
    except ValueError as error:
        raise parsing.malformed(error) from error
    response["Cache-Control"] = "max-age=3600"
    return response


def read_catalogue(request: HttpRequest) -> HttpResponse:
    return answer(catalogue.describe())


def read_record(request: HttpRequest, key: str) -> HttpResponse:
    return answer(record.of(_find(key, LONGEST_RECORD)))


def read_replay(request: HttpRequest, key: str) -> HttpResponse:
    return _unchanging(replays.of(_find(key, LONGEST_REPLAY), addresses.of_request(request)))


def read_review(request: HttpRequest, key: str) -> HttpResponse:
    return _unchanging(reviews.of(_find(key, LONGEST_REPLAY), addresses.of_request(request)))


def read_ratings(request: HttpRequest, key: str) -> HttpResponse:
    game = record.find(key)
    record.require_over(game)
    return answer(ratings.outcome(game))


def _find(key: str, longest: int) -> Game:
    game = record.find(key)
    if game.actions.filter(seq__gt=longest).exists():
        raise Refusal("too_large", _("This game is too long to show."))
    return game


def _unchanging(data: object) -> HttpResponse:
    response = answer(data)
    response["Cache-Control"] = "private, max-age=86400"
    return response
