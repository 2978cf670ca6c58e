"""Finished games that a device has kept are sent when the site is next opened."""

import json
import secrets

from playwright.sync_api import expect

from games.rules import Position
from tests.browser.finding import button, go
from tests.browser.fingers import tap
from tests.games.playing import record_of

START = Position.start("twist5", 2, ["quick"])
TURNS = [{**turn, "by": "player"} for turn in record_of(START)["turns"]]


def keep(page, owner, turns=TURNS):
    """Puts a finished game on the device, and gives its key."""
    game = {
        "format": 1,
        "id": secrets.token_hex(12),
        "revision": 1,
        "owner": owner,
        "options": {"variant": "twist5", "players": 2, "house_rules": ["quick"]},
        "seats": [{"seat": 0, "name": "", "level": None}, {"seat": 2, "name": "", "level": "hard"}],
        "start": str(START),
        "turns": turns,
        **dict.fromkeys(("started", "changed", "finished"), page.evaluate("Date.now()")),
        **dict.fromkeys(("position", "left_table", "replay", "refused")),
    }
    key = f"ludo:game:{game['id']}"
    page.evaluate("([key, game]) => localStorage.setItem(key, game)", [key, json.dumps(game)])
    return key


def kept(page, key):
    return page.evaluate("(key) => JSON.parse(localStorage.getItem(key))", key)


def test_a_newcomers_game_is_sent_and_the_others_on_the_device_stay(browse, visit):
    page = go(browse(phone=True), "/")
    theirs = keep(page, visit("Bo").get("me")["player"]["id"])
    broken, mine = keep(page, None, TURNS[:-1]), keep(page, None)
    page.reload()
    expect(page.get_by_text("1 offline game has joined your games.")).to_be_visible()
    assert "stop before the game is over" in kept(page, broken)["refused"]
    assert (kept(page, theirs)["replay"], kept(page, theirs)["refused"]) == (None, None)

    expect(go(page, "/me/games/").get_by_text("Played offline")).to_have_count(1)
    go(page, kept(page, mine)["replay"])
    expect(page.locator("#board .board")).to_be_visible()
    expect(page.locator("#played-offline")).to_be_visible()
    expect(page.locator("#check-dice")).to_have_count(0)

    tap(button(go(page, "/accounts/delete/"), "Delete for good"))
    page.wait_for_function("(key) => !(key in localStorage)", arg=mine)
    assert kept(page, theirs)
