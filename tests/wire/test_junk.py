"""Junk at every API route and consumer: never a server error, never a changed game."""

import json
import re
from urllib.parse import quote

import pytest
from django.urls import URLResolver, get_resolver
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lobby import messages
from tests.clients import start

FIELDS = [
    *("name", "variant", "players", "private", "turn_seconds", "computers", "local_names"),
    *("house_rules", "colours", "own_name", "text", "player", "options", "reason", "details"),
    *("table", "seq", "origin", "seat", "accept", "id", "level", "phrase", "code", "commitment"),
    *("seed", "position", "message", "theme"),
]
TYPES = [kind.__struct_config__.tag for kind in messages.decoder.type.__args__] + ["code"]
AWKWARD = ["\x00", "\ud800", "%s", "%(x)s", "classic", "easy", "abuse", "9" * 30, "٣", "../", ""]

scalars = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.sampled_from([-1, 2, 4, 2**63, 10**30])
    | st.floats()
    | st.text(max_size=20)
    | st.sampled_from(AWKWARD)
)
values = st.recursive(
    scalars,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(FIELDS), inner, max_size=4)
    ),
    max_leaves=6,
)
objects = st.dictionaries(st.sampled_from(FIELDS), values, max_size=4)
# Every field at once, so that a route gets past its required ones.
full_objects = st.sampled_from(AWKWARD).map(lambda text: dict.fromkeys(FIELDS[9:], text))
reuse = settings(suppress_health_check=list(HealthCheck), max_examples=12)


def api_routes(resolver=None):
    for entry in (resolver or get_resolver()).url_patterns:
        if isinstance(entry, URLResolver):
            yield from api_routes(entry)
        elif str(entry.pattern).lstrip("^").startswith("api/v1/"):
            yield str(entry.pattern).strip("^$").replace("(?P<kind>mute|block|favourite)", "mute")


@pytest.fixture
def game(visit):
    red, yellow = start(visit("A"), visit("B"))
    yield red, yellow
    state = red.visitor.watch(red.state["code"]).state
    assert (state["status"], state["seq"], state["roll"]) == ("playing", 0, None)


def test_junk_at_every_api_route(game):
    red, yellow = game
    routes = list(api_routes())
    assert len(routes) > 15
    known = [red.state["code"], red.state["game"], red.visitor.id, "classic"]
    http = yellow.visitor.http

    @reuse
    @given(
        part=st.sampled_from(known + AWKWARD[:1] + AWKWARD[2:9]) | st.text(min_size=1, max_size=8),
        body=st.binary(max_size=20) | (values | objects | full_objects).map(json.dumps),
    )
    def throw(route, part, body):
        path = re.sub(r"\(\?P<.*?\)|<.*?>", lambda _: quote(part, safe=""), route)
        for method in http.options(f"/{path}").headers.get("Allow", "POST").split(", "):
            headers = {"X-CSRFToken": http.cookies["csrftoken"], "Content-Type": "application/json"}
            response = http.request(method, f"/{path}", content=body, headers=headers)
            assert response.status_code < 500, (method, path, body)
            if response.is_client_error:
                assert {"code", "message"} <= response.json().keys()

    for route in routes:
        throw(route)


@pytest.mark.parametrize("route", ["table", "watcher", "lobby", "beta"])
def test_junk_at_every_consumer(game, visit, route):
    red, yellow = game
    socket = {
        "table": lambda: yellow,
        "watcher": lambda: visit("C").watch(red.state["code"]),
    }.get(route, lambda: red.visitor.socket(route))()
    # A seated player's resignation is no junk, whatever comes with it.
    types = st.sampled_from([kind for kind in TYPES if (kind, route) != ("resign", "table")])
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
