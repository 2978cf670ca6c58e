import re
from functools import partial

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.browser import tour
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.finding import go, table_code
from tests.browser.playing import INSTANT, glance, play_until

# Every rule of WCAG 2.2 A and AA that axe has, and its advice on top.
STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# What another theme or a wider screen can change.
LOOKS = ["color-contrast", "link-in-text-block", "target-size", "scrollable-region-focusable"]
VIOLATIONS = """async (runOnly) => {
    const {violations} = await axe.run({runOnly, resultTypes: ["violations"], preload: false});
    return violations.flatMap(({id, nodes}) =>
        nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}"""
# The bar that shows a challenge's time running out is information, not decoration.
MOVING = """() => document.getAnimations()
    .filter(({effect}) => !effect.target.matches(".time-left"))
    .map(({effect}) => `moves: ${effect.target.outerHTML.slice(0, 80)}`)"""


@pytest.fixture(scope="module")
def site(start_module_server, tmp_path_factory):
    return tour.start_site(start_module_server, tmp_path_factory.mktemp("mails"))


def faults_of(page):
    yield from page.evaluate(MOVING)
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        yield "scrolls sideways"
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    yield from page.evaluate(VIOLATIONS, STANDARDS)
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size(DESKTOP)
    yield from (f"dark desktop: {fault}" for fault in page.evaluate(VIOLATIONS, LOOKS))
    page.set_viewport_size(PHONE)
    page.emulate_media(color_scheme="light")


@pytest.mark.parametrize("leg", tour.LEGS)
def test_on_every_screen_axe_finds_nothing_and_nothing_moves_unasked(browse, visit, site, leg):
    browse = partial(browse, at=site, phone=True, reduced_motion="reduce")
    screens = leg(browse, partial(visit, at=site), site)
    faults = [f"{name}: {fault}" for name, page in screens for fault in faults_of(page)]
    assert not faults, "\n".join(faults)


def tab_to(page, selector):
    for _ in range(30):
        if page.locator(f"{selector}:focus-visible").count():
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def test_tab_and_enter_alone_lead_from_the_front_page_into_a_game(browse, site):
    page = browse(at=site, settings={**INSTANT, "shortcuts": False})
    tab_to(go(page, "/"), ".way-main[data-play=computer]")
    page.keyboard.press("Enter")
    table_code(page)
    glance(page)
    tab_to(page, ".roll")

    def enter(page, seen):
        # The focus follows the turn, and what it rests on says what it would do.
        says = "Roll" if seen["phase"] == "roll" else re.compile("piece (moves|captures|out)")
        expect(page.locator(":focus")).to_have_accessible_name(says)
        page.keyboard.press("Enter")

    play_until([page], lambda page, seen: seen["seq"] >= 16, enter)
