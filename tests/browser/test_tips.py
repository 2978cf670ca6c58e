"""A first game's tips."""

from playwright.sync_api import expect

from tests.browser.fingers import tap
from tests.browser.playing import INSTANT, play_until, sit_down
from tests.browser.tables import prompt
from tests.clients import start
from tests.servers import wait_until

NEWCOMER = {**INSTANT, "tips": True, "auto_move": False}


def play_to_a_tip(page):
    tip = prompt(page, "tip")
    play_until([page], lambda page, seen: tip.count())
    return tip


def expect_stored(page, **settings):
    wait_until(lambda: settings.items() <= page.visitor.get("me/settings").items(), settings)


def apart(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    return any(
        a[at] + a[size] <= b[at] + 1 or b[at] + b[size] <= a[at] + 1
        for at, size in (("x", "width"), ("y", "height"))
    )


def test_twist_explains_its_shells_and_its_lock_once_each_until_switched_off(browse):
    page = browse("Åse", phone=True, settings=NEWCOMER)
    sit_down(page, variant="twist5", house_rules=["quick"], local_names=["Bo"])
    tip = play_to_a_tip(page)
    expect(tip).to_contain_text("Count the open shells")
    assert apart(tip, page.locator(".game-board"))
    assert apart(tip, page.locator(".roll:visible, .choices:visible").first)
    tap(tip.get_by_role("button", name="Got it"))
    expect(tip).to_be_hidden()
    expect_stored(page, tips_seen=["shells"])

    page.reload()
    expect(play_to_a_tip(page)).to_contain_text("You must capture a piece")
    tap(tip.get_by_role("button", name="No more tips"))
    expect(tip).to_be_hidden()
    expect_stored(page, tips=False)


def test_someone_who_has_played_a_game_is_told_only_of_its_teams(browse):
    page = browse("Åse", settings=NEWCOMER)
    (before,) = start(page.visitor, variant="german", computers=["easy"])
    before.send("resign")
    before.status("over")
    sit_down(page, variant="german", house_rules=["teams"], local_names=["Bo", "Cy", "Di"])
    tip = play_to_a_tip(page)
    expect(tip).to_contain_text("Partners sit opposite")
    tip.get_by_role("button", name="Got it").press("Enter")
    play_until([page], lambda page, seen: seen["seq"] > 12)
    expect(tip).to_be_hidden()
    expect_stored(page, tips_seen=["teams"])
