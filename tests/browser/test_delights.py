import pytest
from playwright.sync_api import expect

from tests.browser.finding import dialog, go
from tests.browser.playing import glance, sit_down


@pytest.mark.parametrize(("zone", "greeted"), [("Asia/Jakarta", True), ("Europe/Oslo", False)])
def test_star_wars_day_goes_by_the_visitors_calendar_and_greets_once(browse, zone, greeted):
    page = browse(timezone_id=zone)
    page.clock.set_fixed_time("2027-05-03T20:00:00Z")
    for greetings in (int(greeted), 0):
        go(page, "/faq/").wait_for_load_state("networkidle")
        expect(page.get_by_text("May the Fourth be with you")).to_have_count(greetings)


def test_the_terminal_opens_outside_a_text_box_runs_nothing_and_closes_on_escape(browse):
    page = go(browse("Neo"), "/")
    terminal = dialog(page, "terminal")
    page.get_by_label("Got a code or a link?").press_sequentially("matrix")
    page.locator("h1").click()
    expect(terminal).to_have_count(0)

    page.keyboard.type("mMatrix")
    expect(terminal).to_contain_text("Welcome to the other side of Ludo.")
    expect(terminal.locator("label")).to_have_text("root@ludo:")
    for command, answer in {
        "help": "Commands: help, whoami, ls, cat, roll, sudo, red, blue, clear, exit",
        " WhoAmI ": "Neo",
        "constructor": "constructor: no such command",
        "<b>rm</b> -rf /": "<b>rm</b>: no such command",
    }.items():
        terminal.locator("input").fill(command)
        page.keyboard.press("Enter")
        expect(terminal.locator("p").last).to_have_text(answer)
    page.keyboard.press("Escape")
    expect(terminal).to_have_count(0)


def test_typing_in_the_terminal_plays_no_turn(browse):
    page = browse("Neo")
    sit_down(page, local_names=["Trin"])
    page.keyboard.type("matrix")
    expect(dialog(page, "terminal")).to_be_visible()
    page.keyboard.type("roll 1 2\n")
    expect(dialog(page, "terminal").locator("p")).to_have_count(4)
    assert glance(page)["seq"] == 0
