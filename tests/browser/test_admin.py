"""From making a code in the admin to playing behind the gate."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.finding import button, dialog, give_name, go, pick_game
from tests.browser.playing import glance, play_until
from tests.staff import PASSWORD, act, create_superuser, sign_in


@pytest.fixture
def site(start_server):
    site = start_server()
    create_superuser(site)
    return site


def follow(within, name):
    within.get_by_role("link", name=name, exact=True).click()


def test_from_making_a_code_to_playing_behind_the_gate(site, browse):
    host, staff, tester = browse("Host", at=site), browse(at=site, phone=True), browse(at=site)
    staff.goto("/admin/")
    staff.get_by_label("Name or e-mail address").fill("boss")
    staff.get_by_label("Password").fill(PASSWORD)
    button(staff, "Sign in").click()
    table = host.visitor.open_table(players=2, private=True, turn_seconds=None)

    follow(staff.locator("#gate-site"), "Close")
    button(staff, "Close the gate").click()
    follow(staff, "Make codes")
    staff.get_by_label("Label").fill("Friends")
    staff.get_by_label("Uses").fill("2")
    button(staff, "Make codes").click()
    staff.locator("#result_list code").click()
    link = staff.get_by_label("Link to send").input_value()

    button(go(host, link), "Enter").click()
    expect(host.get_by_text("You're in.")).to_be_visible()
    host.goto(f"/t/{table}/")

    # Watching takes no seat, though one is free.
    follow(staff, "Dashboard")
    follow(staff.locator("#waiting"), "Watch")
    expect(staff.locator(".chairs")).to_contain_text("Host")
    expect(staff.locator(".chairs")).not_to_contain_text("Boss")

    go(tester, f"/t/{table}/")
    expect(tester.get_by_role("heading", level=1)).to_have_text("Ludo is in beta testing")
    tester.get_by_label("Your beta code").fill("nonsense")
    button(tester, "Enter").click()
    expect(tester.locator("#beta-error")).to_contain_text("We don't know that code")
    tester.get_by_label("Your beta code").fill(link.split("=")[1].lower().replace("-", " "))
    button(tester, "Enter").click()
    expect(tester.get_by_role("link", name="Sign up to play on your other")).to_be_visible()
    give_name(tester, "Åse")
    glance(tester)
    play_until([host, tester], lambda page, seen: seen["seq"] >= 4)

    tester.get_by_role("button", name=re.compile("menu", re.IGNORECASE)).click()
    button(dialog(tester, "table-menu"), "Send feedback").click()
    tester.get_by_label("What went wrong").fill("The die is lovely")
    button(dialog(tester, "feedback"), "Send").click()
    expect(tester.get_by_text("Your feedback has been sent")).to_be_visible()

    staff.goto("/admin/")
    expect(staff.locator("#running")).to_contain_text("Host, Åse")
    expect(staff.locator("#codes")).to_contain_text("2 of 2, used up")
    expect(staff.locator("#feedback")).to_contain_text(f"Åse at {table}")
    assert staff.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert not Axe().run(staff, options={"preload": False}).response["violations"]
    follow(staff, f"Åse at {table}")
    expect(staff.locator(".field-position")).to_contain_text("classic ")
    staff.go_back()
    button(staff.locator("#feedback"), "Handled").click()
    expect(staff.locator("#feedback")).to_contain_text("0 messages")


def test_the_gate_leads_on_to_the_game_that_was_chosen(site, browse):
    def enter_a_code_for(game):
        code = site.manage("beta", "codes", "--game", game).split()[0]
        page.get_by_label("Your beta code").fill(code)
        button(page, "Enter").click()

    for game in ("classic", "twist"):
        site.manage("beta", "close", game)
    page = go(browse("Åse", at=site, phone=True), "/")
    page.locator("[data-play=screen]").click()
    pick_game(dialog(page, "options"), "Twist 7×7")
    button(page, "Start the game").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Ludo Twist is in beta testing")
    enter_a_code_for("classic")
    expect(page.get_by_text("doesn't open this game")).to_be_visible()
    enter_a_code_for("twist")
    page.wait_for_url("**/t/*/")
    assert [table["variant"] for table in page.visitor.get("me/tables")["tables"]] == ["twist7"]


def test_a_notice_stays_until_it_is_dismissed_or_taken_down(site, browse, visit):
    staff = sign_in(visit(at=site))
    named, nameless = go(browse("Åse", at=site), "/lobby/"), browse(at=site, phone=True)
    expect(named.locator("#connection")).to_have_text("Connected")
    act(staff, "notice", text="Back at noon")
    expect(named.locator("[data-notice]")).to_contain_text("Back at noon")
    for page in (named, nameless):
        expect(go(page, "/lobby/").locator("[data-notice]")).to_contain_text("Back at noon")

    button(nameless, "Got it").click()
    act(staff, "notice", text="Back at one")
    go(nameless, "/")
    expect(nameless.locator("[data-notice] [dir]")).to_have_text(["Back at one"])

    expect(named.locator("[data-notice]")).to_have_count(2)
    act(staff, "ludo_site/notice/2/end")
    expect(named.locator("[data-notice] [dir]")).to_have_text(["Back at noon"])
    # A visitor with no name has no socket, and catches up on coming back to the tab.
    nameless.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(nameless.locator("[data-notice]")).to_have_count(0)
