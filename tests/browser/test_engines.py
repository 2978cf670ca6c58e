"""The site's main job, in each of the three browser engines."""

import pytest

from tests.browser.engines import choose_quick_twist, reported_errors
from tests.browser.playing import INSTANT
from tests.clients import seat_on_turn, step
from tests.staff import PASSWORD, sign_up

NOTICES = """return [...document.querySelectorAll(".notice, .toast.error")]
    .filter((notice) => notice.offsetHeight).map((notice) => notice.textContent)"""
AT_ACTION = """return document.querySelector(".game")?.dataset.seq === String(arguments[0])"""
LIGHT_TILES = """
    const pen = document.createElement("canvas").getContext("2d");
    pen.fillStyle = getComputedStyle(document.querySelector(".board .tile")).fill;
    pen.fillRect(0, 0, 1, 1);
    return pen.getImageData(0, 0, 1, 1).data[0] > 200;
"""


@pytest.fixture(scope="module")
def site(start_module_server):
    return start_module_server()


def play(window, friend, until):
    """The window rolls with Space and chooses by clicking a piece. The friend needs no page."""
    while friend.state["status"] == "playing" and not until(state := friend.state):
        if seat_on_turn(state)["player"] != friend.visitor.id:
            if state["roll"] is None:
                window.wait_for(AT_ACTION, state["seq"])
                window.type(" ")
            elif len(state["moves"]) > 1:  # A new player's forced moves play themselves.
                window.wait_for(AT_ACTION, state["seq"])
                leading = max(move["origin"] for move in state["moves"])
                window.click(f".halo[data-origin='{leading}']")
        step([friend])


def test_a_guest_signs_in_during_a_game_with_a_friend_and_finishes_it(window, site, visit):
    name, member = f"Ms {type(window).__name__}", visit(at=site)
    sign_up(member, name)
    member.call("PATCH", "me/settings", **INSTANT)

    window.open(site.url)
    window.see("html[data-started]")
    assert window.run(NOTICES) == []
    window.click("[data-play=friends][data-choose]")
    window.click("#name-input")
    window.type("Ada")
    window.click("dialog button", "Let's play")
    choose_quick_twist(window, "2")
    window.see(".chairs", "Ada")

    friend = visit("Bo", at=site).sit(window.run("return location.pathname").split("/")[2])
    friend.ready()
    assert friend.status("playing")["house_rules"] == ["quick"]
    play(window, friend, until=lambda state: state["seq"] >= 4)
    window.see(".board")
    assert window.run(LIGHT_TILES)

    window.click("#menu-button")
    window.click("dialog a", "Sign in")
    window.see("html[data-started] [name=login]")
    assert window.run(NOTICES) == []
    for field, text in {"login": name, "password": PASSWORD}.items():
        window.click(f"[name={field}]")
        window.type(text)
    window.click("main button", "Sign in")
    window.see(".plate", name)

    play(window, friend, until=lambda state: False)
    window.see("#result .standings", name)
    assert window.run(NOTICES) == []
    record = member.get(f"games/{friend.state['game']}")
    assert {seat["name"]: seat["place"] for seat in record["seats"]} in (
        {name: 1, "Bo": 2},
        {name: 2, "Bo": 1},
    )
    assert reported_errors(site) == []
