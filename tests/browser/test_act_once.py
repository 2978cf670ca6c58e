"""A second tap, or one that was meant for what was there before, does nothing."""

import time
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.finding import button, dialog, go, table_code
from tests.browser.fingers import LOOK_MS, aim, double_tap, tap, touch
from tests.browser.playing import INSTANT, glance, sit_down
from tests.browser.proxy import Proxy
from tests.browser.tables import begin_game
from tests.staff import PASSWORD, create_superuser, sign_in


@pytest.fixture
def line(server):
    with closing(Proxy(server.port)) as proxy:
        yield proxy


def posts(page):
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    return sent


def tap_again_while_waiting(target, line):
    spot = aim(target)
    line.freeze()
    for _ in range(2):
        target.page.touchscreen.tap(*spot)
        target.page.wait_for_timeout(LOOK_MS)
    line.mend()


def test_sign_up_is_sent_once_on_a_slow_line(browse, line):
    page = go(browse(at=line, phone=True), "/accounts/signup/")
    sent = posts(page)
    page.fill("[name=username]", "Twice Tapped")
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    tap_again_while_waiting(button(page.locator("main"), "Sign up"), line)
    expect(page.get_by_text("Welcome, Twice Tapped!")).to_be_visible()
    assert len(sent) == 1


def test_the_admin_makes_codes_once_and_again_after_back(browse, visit, server, line):
    create_superuser(server, "Tapper")
    page = browse(at=line, phone=True)
    sign_in(visit(), "Tapper").lend_cookies(page, line.url)
    page.goto("/admin/")
    page.get_by_role("link", name="Make codes").click()
    sent = posts(page)
    tap_again_while_waiting(button(page, "Make codes"), line)
    expect(page.locator("#result_list code")).to_have_count(1)
    page.go_back()
    double_tap(button(page, "Make codes"))
    expect(page.locator("#result_list code")).to_have_count(1)
    assert len(sent) == 2


@pytest.mark.parametrize("then", ["waiting", "typing", "back"])
def test_a_form_whose_page_stayed_can_be_sent_again(browse, then):
    page = browse()
    page.clock.install()
    go(page, "/accounts/login/")
    page.route("**/accounts/login/", lambda route: route.fulfill(status=204))
    sent = posts(page)
    page.fill("[name=login]", "Nobody")
    page.fill("[name=password]", PASSWORD)
    with page.expect_response("**/accounts/login/"):
        page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    if then == "waiting":
        page.clock.fast_forward(20_000)
    elif then == "typing":
        page.keyboard.type("!")
    else:  # Playwright turns off the cache that keeps a page alive for Back.
        page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(page.locator("[aria-busy]")).to_have_count(0)
    with page.expect_response("**/accounts/login/"):
        page.keyboard.press("Enter")
    assert len(sent) == 2


def test_one_table_opens_while_its_page_is_slow_to_come(browse):
    page, held = go(browse("Åse", phone=True), "/"), []
    page.route("**/t/*/", lambda route: held.append(route))
    spot = aim(page.locator(".way-main[data-play=friends]"))
    with page.expect_request("**/t/*/"):
        page.touchscreen.tap(*spot)
    page.wait_for_timeout(LOOK_MS)
    page.touchscreen.tap(*spot)
    page.wait_for_timeout(LOOK_MS)
    held[-1].continue_()
    code = table_code(page)
    assert [table["code"] for table in page.visitor.get("me/tables")["tables"]] == [code]


def test_a_double_tap_on_play_again_does_not_cancel_or_leave(browse, visit):
    page = browse("Åse", phone=True)
    _, bo = begin_game([page], [visit("Bo")])
    bo.send("resign")
    double_tap(button(page, "Play again"))
    aim(button(page, "Cancel"))
    bo.sync()
    assert bo.state["votes"]["rematch"] == [page.visitor.id]
    tap(button(page, "Cancel"))
    expect(button(page, "Play again")).to_be_visible()


def test_a_double_tap_leaves_open_the_dialog_that_it_opened(browse):
    page = browse("Åse", phone=True)
    sit_down(page, local_names=["Bo"])
    for _ in range(2):  # the second time, the menu's script is at hand
        double_tap(page.locator("#menu-button"))
        tap(button(dialog(page, "table-menu"), "Close"))
        expect(dialog(page, "table-menu")).to_have_count(0)


def test_a_button_that_appears_under_the_finger_ignores_that_tap(browse, visit):
    page = browse("Åse", phone=True, settings=INSTANT)
    _, bo = begin_game([page], [visit("Bo")])
    set_off = time.time()
    bo.send("resign")
    touch(page, aim(button(page, "Play again")), set_off)
    aim(button(page, "Play again"))
    bo.sync()
    assert bo.state["votes"]["rematch"] == []


def test_a_double_tap_rolls_once_and_a_quick_next_tap_counts(browse):
    page = browse("Åse", phone=True, settings=INSTANT)
    sit_down(page, local_names=["Bo"])
    spot = aim(page.locator(".roll"))
    start = time.time()
    for after, seq in ((0, 1), (0.15, 1), (0.4, 2), (0.8, 3)):
        touch(page, spot, start + after)
        page.wait_for_timeout(200)
        assert glance(page, seq)["seq"] == seq
