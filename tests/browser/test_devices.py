"""What phones, zoom and page translators do to a game."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import INSTANT, glance, sit_down
from tests.browser.tables import begin_game, dialog

# As in Safari: both are refused, or left waiting, unless asked for while a tap is being handled.
ONLY_IN_A_GESTURE = """
    Object.assign(window, {locks: 0, notes: 0});
    const inGesture = () => window.event instanceof UIEvent;
    navigator.wakeLock.request = async () => {
        if (!inGesture()) throw new DOMException("No gesture", "NotAllowedError");
        locks++;
        return {release: async () => locks--};
    };
    window.AudioContext = class extends AudioContext {
        #allowed = false;
        #waiting = [];
        get state() { return this.#allowed ? "running" : "suspended"; }
        resume() {
            this.#allowed ||= inGesture();
            const resumed = new Promise((resolve) => this.#waiting.push(resolve));
            if (this.#allowed) for (const resolve of this.#waiting) resolve();
            return resumed;
        }
    };
    OscillatorNode.prototype.start = () => notes++;
    OscillatorNode.prototype.stop = () => {};
"""
TRANSLATE = """() => {
    const texts = document.createTreeWalker(document.querySelector(".game"), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode;
        const kept = text.parentElement.closest("[translate=no]");
        if (!kept) text.data = text.data.toUpperCase();
    }
}"""


def test_a_tap_wins_the_wake_lock_and_sound_and_nothing_old_is_played(browse, visit):
    page = browse("Åse", phone=True)
    page.add_init_script(ONLY_IN_A_GESTURE)
    _, bo = begin_game([page], [visit("Bo")])
    bo.send("chat", text="Too early to be heard")
    expect(page.locator(".bubble")).to_be_visible()
    page.wait_for_timeout(400)
    assert page.evaluate("[locks, notes]") == [0, 0]

    page.locator(".status-headline").tap()
    assert page.evaluate("[locks, notes]") == [1, 0]
    bo.send("resign")
    page.wait_for_function("() => notes > 0 && locks === 0")


@pytest.mark.parametrize("size", [(455, 217), (320, 180), (568, 320), (640, 200), (375, 553)])
def test_the_board_stays_large_and_no_reason_covers_roll(browse, size):
    page = browse("Åse", viewport=dict(zip(("width", "height"), size, strict=True)))
    sit_down(page, local_names=["Bo"])
    assert page.locator(".game-board").bounding_box()["width"] >= 240
    note, roll = page.locator(".status-note"), page.locator(".roll")
    note.evaluate("(note) => { note.textContent = 'A long reason. '.repeat(12); }")
    above, below = note.bounding_box(), roll.bounding_box()
    assert above["y"] + above["height"] <= below["y"] or above["x"] + above["width"] <= below["x"]

    page.mouse.move(size[0] / 2, size[1] / 2)
    page.mouse.wheel(0, roll.bounding_box()["y"] - size[1] / 2)
    expect(roll).to_be_in_viewport(ratio=0.9)


def test_a_page_translator_leaves_names_and_its_work_is_left(browse):
    page = browse("Rose")
    page.clock.install()
    sit_down(page, local_names=["Hope (2)"], computers=["easy"], colours=[0, 1, 2])
    page.evaluate(TRANSLATE)
    page.clock.run_for(1000)
    expect(page.locator(".plate .name")).to_contain_text(["Rose", "Hope (2)"])
    expect(page.locator(".plate-detail").first).to_have_text("RED")
    expect(page.locator(".status-headline")).to_have_text("Rose'S TURN (RED)")


@pytest.mark.parametrize("opened_by", ["mouse", "keyboard"])
def test_space_rolls_after_the_menu_has_been_used(browse, opened_by):
    page = browse("Åse", settings=INSTANT)
    sit_down(page, local_names=["Bo"])
    menu_button, menu = page.locator("#menu-button"), dialog(page, "table-menu")
    if opened_by == "mouse":
        menu_button.click()
    else:
        menu_button.focus()
        for key in ("Shift+Tab", "Tab", "Space"):
            page.keyboard.press(key)
    expect(menu).to_be_visible()
    page.keyboard.press("Escape")
    expect(menu_button).to_be_focused()
    page.keyboard.press("Space")
    assert glance(page, 1)["seq"] == 1
    expect(menu).to_have_count(0)
