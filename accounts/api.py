"""The JSON routes about oneself and other players."""

from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token

from accounts import identity, name_changes, players, preferences, relations, sessions, visits
from wire.api import answer, body


class Naming(msgspec.Struct):
    name: str


def read_me(request: HttpRequest) -> HttpResponse:
    player = players.of_request(request)
    if sessions.of_request(request).was_replaced():
        return answer({"player": None, "stale": True})
    if "CSRF_COOKIE" not in request.META:  # Sent again, it could replace the one of a sign-in.
        get_token(request)
    visits.open_session(request)
    return answer({"player": players.describe(player)})


def name_me(request: HttpRequest) -> HttpResponse:
    player = name_changes.choose(request, body(request, Naming).name)
    return answer({"player": players.describe(player)})


def read_settings(request: HttpRequest) -> HttpResponse:
    return answer(preferences.of(players.of_request(request)))


def change_settings(request: HttpRequest) -> HttpResponse:
    changes = preferences.check(body(request, dict[str, Any]))
    player = players.ensure(request)
    preferences.save(player, changes)
    return answer(preferences.of(player))


def read_relations(request: HttpRequest) -> HttpResponse:
    return answer(identity.of_request(request).relations())


def relate(request: HttpRequest, other: str, kind: str) -> HttpResponse:
    identity.of_request(request).require_name()
    relations.add(players.ensure(request), players.by_id(other), kind)
    return answer()


def unrelate(request: HttpRequest, other: str, kind: str) -> HttpResponse:
    identity.of_request(request).require_name()
    relations.remove(players.ensure(request), players.by_id(other), kind)
    return answer()
