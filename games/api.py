"""The JSON routes for boards, lengths, records, replays, reviews, ratings and offline games."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts import identity, players
from games import lengths, offer
from games.models import Game
from games.records import history, offline_games, ratings, record, replays, reviews
from games.rules import geometry
from wire import addresses, parsing
from wire.api import answer, body
from wire.refusals import Refusal

# In actions. Two programs can keep a game going for ever, and anyone may ask for it.
LONGEST_REPLAY = 10_000
LONGEST_RECORD = 50_000


def read_board(request: HttpRequest, variant: str) -> HttpResponse:
    try:
        response = answer(geometry(variant, _house_rules(request)))
    except ValueError as error:
        raise parsing.malformed(error) from error
    response["Cache-Control"] = "max-age=3600"
    return response


def read_length(request: HttpRequest) -> HttpResponse:
    query, house_rules = request.GET, _house_rules(request)
    try:
        variant, players = query.get("variant", "classic"), _count(request, "players", 4)
        computers = _count(request, "computers", 0)
        rolls = lengths.rolls(variant, players, house_rules)
        minutes = lengths.minutes(variant, players, house_rules, computers)
    except ValueError as error:
        raise parsing.malformed(error) from error
    response = answer({"rolls": rolls, "minutes": minutes})
    response["Cache-Control"] = "max-age=3600"
    return response


def read_catalogue(request: HttpRequest) -> HttpResponse:
    return answer(offer.describe())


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


def add_offline_game(request: HttpRequest) -> HttpResponse:
    who, address = identity.of_request(request), addresses.of_request(request)
    if who.player is None:
        raise offline_games.not_yours()
    who.require_good_standing()
    offline_games.count(who.player, address)
    sent = body(request, offline_games.Sent, offline_games.MAX_BYTES)
    own = history.ids_of(players.of_request(request))
    game, is_new = offline_games.receive(sent, who, own, address)
    url = reverse("replay", args=[game.key])
    return answer({"id": game.key, "url": url, "new": is_new}, 201 if is_new else 200)


def _house_rules(request: HttpRequest) -> list[str]:
    return [rule for rule in request.GET.get("house_rules", "").split(",") if rule]


def _count(request: HttpRequest, name: str, default: int) -> int:
    try:
        return int(request.GET.get(name) or default)
    except ValueError:
        raise ValueError(f"{name} is a whole number") from None


def _find(key: str, longest: int) -> Game:
    game = record.find(key)
    if game.actions.filter(seq__gt=longest).exists():
        raise Refusal("too_large", _("This game is too long to show."))
    return game


def _unchanging(data: object) -> HttpResponse:
    response = answer(data)
    response["Cache-Control"] = "private, max-age=86400"
    return response
