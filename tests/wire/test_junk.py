"""Junk at every API route and consumer: never a server error, never a changed game."""

import json
import re
from urllib.parse import quote

import pytest
from django.urls import URLResolver, get_resolver
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lobby.live import messages
from ludo_site import routing
from tests.clients import start

pytestmark = pytest.mark.both_databases

# A value that passes for each field, so that the junk in a few of them gets past the parser.
FITTING = {
    **{"name": "B", "variant": "classic", "players": 2, "private": True, "turn_seconds": 20},
    **{"computers": [], "local_names": [], "house_rules": [], "own_name": "B", "options": {}},
    **{"text": "Hi", "player": "1", "reason": "abuse", "details": "", "table": "", "seq": 0},
    **{"origin": -1, "seat": 0, "accept": True, "id": 1, "level": "easy", "code": "X"},
    **{"commitment": "", "seed": "ab", "position": "", "message": "Oops", "kind": "error"},
    **{"rounds": 1, "round": 1, "to": "1"},
}
FIELDS = [*FITTING, "colours", "phrase", "reaction", "theme", "confirm_blocked"]
TYPES = [kind.__struct_config__.tag for kind in messages.decoder.type.__args__]
AWKWARD = ["\x00", "\ud800", "%s", "%(x)s", "classic", "easy", "abuse", "9" * 30, "٣", "../", ""]
IN_PATHS = ["\x00", "%s", "9" * 30, "٣", "../", "x" * 300]
# For each kind of socket, a refusal which shows that some junk got as far as it can.
DEEPEST = {
    "table": "not_your_turn",
    "watcher": "not_seated",
    "screen": "not_seated",
    "lobby": "bad_request",
    "tournament": "bad_request",
    "beta": "bad_code",
}

numbers = st.integers() | st.sampled_from([-1, 2, 4, 2**31, 2**63, 10**30])
texts = st.text(max_size=20) | st.sampled_from([*AWKWARD, "x" * 301])
scalars = st.none() | st.booleans() | numbers | st.floats() | texts
values = st.recursive(
    scalars,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(FIELDS), inner, max_size=4)
    ),
    max_leaves=6,
)
objects = st.dictionaries(st.sampled_from(FIELDS), values, max_size=4)
OF_ITS_TYPE = {str: texts, int: numbers, bool: st.booleans(), list: st.lists(texts, max_size=3)}
one_text = st.sampled_from(AWKWARD).map(
    lambda text: {
        k: text if isinstance(v, str) and k not in ("reason", "kind") else v
        for k, v in FITTING.items()
    }
)
full_objects = one_text | st.fixed_dictionaries(
    {key: st.just(fit) | OF_ITS_TYPE.get(type(fit), objects) for key, fit in FITTING.items()}
)
reuse = settings(suppress_health_check=list(HealthCheck), max_examples=12)


def routes(resolver=None, prefix=""):
    for entry in (resolver or get_resolver()).url_patterns:
        route = prefix + str(entry.pattern).strip("^$")
        if isinstance(entry, URLResolver):
            yield from routes(entry, route)
        else:
            yield route.replace("(?P<kind>mute|block|favourite)", "mute")


def fill(route, part):
    return "/" + re.sub(r"\(\?P<.*?\)|<.*?>", lambda _: quote(part, safe=""), route)


def organise(visitor):
    return visitor.post("tournaments", name="Cup", rounds=1)["code"]


@pytest.fixture
def game(visit):
    red, yellow = start(visit("A"), visit("B"))
    yield red, yellow
    state = red.visitor.watch(red.state["code"]).state
    assert (state["status"], state["seq"], state["roll"]) == ("playing", 0, None)


def test_junk_at_every_api_route(game):
    red, yellow = game
    api = [route for route in routes() if route.startswith("api/")]
    assert len(api) > 15
    known = [red.state["code"], red.state["game"], red.visitor.id, "classic"]
    known.append(organise(yellow.visitor))
    http = yellow.visitor.http
    headers = {"X-CSRFToken": http.cookies["csrftoken"], "Content-Type": "application/json"}

    def send(path, body):
        for method in http.options(path).headers.get("Allow", "POST").split(", "):
            query = {"house_rules": body[:50]}
            response = http.request(method, path, params=query, content=body, headers=headers)
            assert response.status_code < 500, (method, path, body)
            if response.is_client_error:
                assert {"code", "message"} <= response.json().keys()

    @reuse
    @given(
        part=st.sampled_from(known + IN_PATHS) | st.text(min_size=1, max_size=8),
        body=st.binary(max_size=20) | (values | objects | full_objects).map(json.dumps),
    )
    def throw(route, part, body):
        send(fill(route, part), body)

    for route in api:
        throw(route)
        # PostgreSQL can neither store nor look for this character, so chance is not enough.
        with_nul = {**FITTING, **dict.fromkeys(("text", "details", "table", "message"), "a\x00")}
        send(fill(route, red.visitor.id), json.dumps(with_nul))
        send(fill(route, "\x00"), json.dumps({**with_nul, "name": "a\x00", "player": "\x00"}))


def test_junk_in_the_address_of_a_page_or_a_socket(visit):
    visitor = visit("A")
    others = ("api/", "admin/", "accounts/")
    pages = [route for route in routes() if "<" in route and not route.startswith(others)]
    assert "t/<code>/" in pages
    for part in IN_PATHS:
        for route in pages:
            assert visitor.http.get(fill(route, part)).status_code < 500, (route, part)
        refusal = visitor.socket(f"tables/{quote(part, safe='')}").receive()
        assert refusal["code"] in ("table_not_found", "not_found")


def test_no_consumer_is_left_out():
    consumers = {consumer.__name__ for consumer in routing.routes.values()}
    assert consumers == {
        "TableConsumer",
        "ScreenConsumer",
        "LobbyConsumer",
        "TournamentConsumer",
        "BetaConsumer",
        "NoSuchRoute",
    }


@pytest.mark.parametrize("route", DEEPEST)
def test_junk_at_every_consumer(game, visit, route):
    red, yellow = game
    socket = {
        "table": lambda: yellow,
        "watcher": lambda: visit("C").watch(red.state["code"]),
        "tournament": lambda: red.visitor.socket(f"tournaments/{organise(red.visitor)}"),
        "screen": lambda: red.visitor.socket(f"tables/{red.state['code']}/screen"),
    }.get(route, lambda: red.visitor.socket(route))()
    # A seated player's resignation is no junk, whatever comes with it.
    kinds = [kind for kind in TYPES if (kind, route) != ("resign", "table")]
    types = st.sampled_from(kinds if route != "beta" else ["code", "roll"])
    typed = st.builds(lambda kind, fields: {**fields, "type": kind}, types, objects | full_objects)

    @settings(reuse, max_examples=200)
    @given(st.binary() | st.text() | (values | typed | typed).map(json.dumps))
    def throw(frame):
        socket.connection.send(frame)
        socket.send("ping")
        while socket.receive()["type"] != "pong":
            pass

    throw()
    assert not any(frame.get("fatal") for frame in socket.frames)
    refusals = {frame["code"] for frame in socket.frames if frame["type"] == "error"}
    assert "try_again" not in refusals
    assert DEEPEST[route] in refusals
