import copy
import hashlib
import hmac
import json
from collections import Counter
from itertools import accumulate
from math import comb

import pytest
from playwright.sync_api import expect

from games import dice
from tests.browser.playing import INSTANT
from tests.browser.tables import begin_game, more_after_the_game, press_button
from tests.clients import play, seat_on_turn
from tests.games.playing import TWO_PLAYERS, record_of

# As on any page that is served over plain HTTP by another machine.
PLAIN_HTTP = "delete Crypto.prototype.subtle; delete Crypto.prototype.randomUUID"
HOLDS = "The dice check out. No roll was changed."
FAILS = "The dice do not check out."
DIE = [1, 2, 3, 4, 5, 6]


@pytest.fixture
def page(browse):
    page = browse("Åse", phone=True, settings=INSTANT)
    page.add_init_script(PLAIN_HTTP)
    return page


def sit(page, *visitors, **options):
    """Start a game, and give a socket for each player. The page has sent its own seed."""
    code, *sockets = begin_game([page], visitors, **options)
    return [page.visitor.watch(code), *sockets]


def play_to_a_roll(page, sockets, seq):
    """Play on until another player's roll waits for its move, and the page has seen it."""

    def waits(state):
        theirs = seat_on_turn(state)["player"] != page.visitor.id
        return state["seq"] >= seq and state["roll"] and theirs

    state = play(sockets, until=waits)
    expect(page.locator(".game")).to_have_attribute("data-seq", str(state["seq"]))
    return state


def check_from_the_result(page):
    more_after_the_game(page).get_by_role("link", name="Check the dice").click()
    expect(page.locator(".verdict")).to_have_text(HOLDS)


def in_module(page, name, function, argument):
    address = f"/static/js/replay/{name}.js"
    return page.evaluate(f"async (a) => ({function})(await import('{address}'), a)", argument)


def test_one_click_checks_every_roll_and_shows_how_often_each_face_came(page, visit):
    sockets = sit(page, visit("Bo"), variant="twist5", house_rules=["quick"])
    record = page.visitor.get(f"games/{play(sockets)['game']}")
    check_from_the_result(page)

    assert page.evaluate("crypto.subtle") is None
    expect(page.locator(".verdict")).to_be_in_viewport()
    expect(page.locator(".points")).to_contain_text(f"All {len(record['turns'])} rolls")
    for seat in record["seats"]:
        counts = Counter(turn["roll"] for turn in record["turns"] if turn["seat"] == seat["seat"])
        table = page.get_by_role("table").filter(has_text=seat["name"])
        expect(table.locator("strong")).to_have_text([str(counts[n]) for n in (1, 2, 3, 4, 8)])
        expected = f"{counts.total() / 5:g}"
        expect(table.locator("td:nth-child(3)")).to_have_text([expected] * 5)


def test_departures_while_a_roll_waits_raise_no_false_alarm(page, visit):
    others = [visit(name) for name in ("Bo", "Cy", "Di")]
    sockets = sit(page, *others, variant="twist7", house_rules=["quick", "real_shells"])
    # Someone else leaves, and the roll stands; then twice its owner, who throws it away.
    for seq, on_turn in ((6, False), (12, True), (18, True)):
        state = play_to_a_roll(page, sockets, seq)
        roller = seat_on_turn(state)["player"]
        leaver = next(each for each in sockets[1:] if (each.visitor.id == roller) == on_turn)
        sockets.remove(leaver)
        leaver.send("resign")
        for socket in sockets:
            socket.until(lambda after, before=state: after["seq"] > before["seq"])
    check_from_the_result(page)


def test_a_record_that_differs_from_the_seeds_or_from_what_was_seen_fails(page, visit, browse):
    sockets = sit(page, visit("Bo"))
    game = play_to_a_roll(page, sockets, 12)["game"]
    sockets[1].send("resign")
    check_from_the_result(page)
    true = page.visitor.get(f"games/{game}")
    kept = page.evaluate("JSON.parse(localStorage['ludo:dice-log'])")
    last = len(true["turns"])

    def check(verdict, reason, record=true, **seen):
        page.evaluate("(log) => localStorage['ludo:dice-log'] = log", json.dumps([kept[0] | seen]))
        page.unroute_all()
        page.route(f"**/api/v1/games/{game}", lambda route: route.fulfill(json=record))
        page.reload()
        expect(page.locator(".verdict")).to_have_text(verdict)
        expect(page.locator(".points")).to_contain_text(reason)

    def rolled_from(**seeds):
        """A forgery that agrees with itself."""
        record = copy.deepcopy(true)
        forged = record["dice"] = record["dice"] | seeds
        forged["commitment"] = dice.commitment(forged["server_seed"])
        for n, turn in enumerate(record["turns"]):
            turn["roll"] = dice.roll(forged["server_seed"], forged["player_seeds"], n, DIE)
        return record

    one_roll = copy.deepcopy(true)
    one_roll["turns"][3]["roll"] = true["turns"][3]["roll"] % 6 + 1
    check(FAILS, "Turn 4 has a roll of", one_roll)
    other_seed = true | {"dice": true["dice"] | {"server_seed": "0" * 64}}
    check(FAILS, "does not match the fingerprint", other_seed)
    check(FAILS, "was shown another fingerprint", rolled_from(server_seed="0" * 64))
    check(FAILS, f"At turn {last}, the record differs", true | {"turns": true["turns"][:-1]})
    padded = [*true["dice"]["player_seeds"], "f" * 64]
    check(FAILS, "were added to", rolled_from(player_seeds=padded), player_seeds=padded, rolls={})

    check(FAILS, "At turn 1, the record differs", rolls={"1": true["turns"][0]["roll"] % 6 + 1})
    check("The rolls match the seeds, but yours is missing.", "was not used", seed="abc")

    stranger = browse()
    stranger.goto(f"/games/{game}/")
    press_button(stranger, "Check the dice")
    expect(stranger.locator(".verdict")).to_have_text("The rolls in the record match its seeds.")
    expect(stranger.locator(".points")).to_contain_text("This browser kept nothing")


@pytest.mark.parametrize(("action", "seq"), [("pass", 2), ("move", 3)])
def test_a_roll_that_was_cut_from_the_end_is_named(page, action, seq):
    record = record_of(TWO_PLAYERS) | {"turns": [{"action": action, "seat": 0, "roll": 2}]}
    kept = record["dice"] | {"seed": None, "rolls": {1: 2, seq: 6}}
    page.goto("/leaderboard/")
    named = "(m, text) => m.checkDice(...JSON.parse(text)).seen.changedTurn"
    assert in_module(page, "dice-check", named, json.dumps([record, kept])) == 2


def test_the_pages_own_hashes_and_ranges_agree_with_pythons(page):
    page.goto("/leaderboard/")
    texts = [bytes(range(length)) for length in range(200)]
    hashes = "(m, texts) => texts.map((t) => [m.sha256(t), m.hmacSha256(t, t)].map(m.hex))"
    assert in_module(page, "sha256", hashes, [list(text) for text in texts]) == [
        [hashlib.sha256(text).hexdigest(), hmac.digest(text, text, "sha256").hex()]
        for text in texts
    ]

    def usual(rolls, faces):
        ways = accumulate(comb(rolls, k) * (faces - 1) ** (rolls - k) for k in range(rolls + 1))
        at_most = [each / faces**rolls for each in ways]
        return [sum(each <= 0.025 for each in at_most), sum(each < 0.975 for each in at_most)]

    cases = [(rolls, faces) for rolls in (0, 1, 7, 80, 1000) for faces in (5, 6, 16)]
    ranges = "(m, cases) => cases.map(([rolls, faces]) => m.usualRange(rolls, 1 / faces))"
    assert in_module(page, "face-counts", ranges, cases) == [usual(*case) for case in cases]
