"""The table's layout at every size, its one die, and how a moment holds the stage."""

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import tap
from tests.browser.playing import INSTANT, glance, sit_down, stop_the_clock

SMALLEST_BOARDS = {
    (360, 640): 340,
    (640, 360): 290,
    (1024, 768): 640,
    (768, 1024): 700,
    (1440, 900): 720,
}
TABLES = {
    "two": {"computers": ["easy"]},
    "three at one screen": {"variant": "twist7", "local_names": ["Bo", "Cy"]},
    "five at one screen": {"variant": "popular6", "local_names": ["Bo", "Cy", "Di", "Ed"]},
    "six in teams": {"variant": "popular6", "computers": ["easy"] * 5, "house_rules": ["teams"]},
}
ADD_A_CARD = """() => document.querySelector("#dock-cards").append(Object.assign(
    document.createElement("div"), {className: "prompt", textContent: "Word ".repeat(30)}
))"""
# The parts that leave the window, and the pairs of parts that overlap.
MISPLACED = """() => {
    const named = ".game-board, .plate, .turn-buttons, .tray, #dock-cards";
    const parts = [...document.querySelectorAll(named)];
    const box = (part) => part.getBoundingClientRect();
    const outside = ({left, top, right, bottom}) =>
        left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    const overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    const kept = parts.filter((part) => part.matches(".game-board, .turn-buttons"));
    return [
        ...parts.filter((part) => outside(box(part))).map((part) => part.className),
        ...kept.flatMap((one) => parts
            .filter((other) => other !== one && overlap(box(one), box(other)))
            .map((other) => `${other.className} on ${one.className}`)),
    ];
}"""
# `act(changes)` has the page hear of a next action that the dice would give only by luck.
ACTING = """
    window.WebSocket = class extends WebSocket {
        constructor(...parts) {
            super(...parts);
            let state;
            this.addEventListener("message", ({data}) => {
                const frame = JSON.parse(data);
                if (frame.type === "state") state = frame;
                else if (frame.type === "change") state.seq = frame.seq;
                else return;
                window.act = (changes) => this.dispatchEvent(new MessageEvent("message", {
                    data: JSON.stringify({...state, ...changes, seq: state.seq + 1}),
                }));
            });
        }
    };
    window.felt = [];
    navigator.vibrate = (pattern) => felt.push(pattern);
    addEventListener("moment", ({detail}) => felt.push(detail));
"""


def act(page, position, **last):
    last = {"seat": 0, "roll": 3, "origin": None, "by": "player", **last}
    roll = last["roll"] if last["action"] == "roll" else None
    page.evaluate("(changes) => act(changes)", {"position": position, "roll": roll, "last": last})


@pytest.mark.parametrize("table", TABLES)
def test_the_board_is_large_at_every_size_and_nothing_covers_it_or_roll(browse, table):
    page = browse("Åse", settings=INSTANT, reduced_motion="reduce")
    sit_down(page, **TABLES[table])
    page.evaluate(ADD_A_CARD)
    for (width, height), smallest in SMALLEST_BOARDS.items():
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator(".game-board").bounding_box()["width"] >= smallest
        assert page.locator(".die").bounding_box()["width"] >= 48
        assert page.evaluate(MISPLACED) == [], (width, height)


def test_the_one_die_rolls_at_a_tap_and_goes_on_once_a_pass_has_been_read(browse):
    page = browse("Åse", phone=True, settings=INSTANT)
    page.add_init_script(ACTING)
    stop_the_clock(page)
    sit_down(page, local_names=["Bo"], colours=[0, 2])
    red, yellow = (page.locator(f".plate[data-colour='{colour}'] .die") for colour in (0, 2))
    expect(page.locator(".die")).to_have_count(1)
    expect(page.locator(".die-face")).to_have_count(0)
    page.clock.run_for(1000)
    tap(red)
    glance(page, 1)
    expect(page.locator(".die-face")).to_have_count(1)
    # It takes taps only while it can be rolled, since it slides over the pieces.
    rollable = glance(page)["phase"] == "roll"
    expect(page.locator(".tray")).to_have_css("pointer-events", "auto" if rollable else "none")

    act(page, "classic x,x,x,x/-/x,x,x,0/- y 0", action="pass")
    page.clock.run_for(700)
    expect(red.locator("circle")).to_have_count(3)
    page.clock.run_for(200)
    expect(yellow).to_have_attribute("data-value", "null")


@pytest.mark.parametrize("vibrate", [True, False])
def test_a_capture_is_felt_and_held_before_the_next_turn_lights(browse, vibrate):
    page = browse("Åse", phone=True, settings={"vibrate": vibrate}, reduced_motion="reduce")
    page.add_init_script(ACTING)
    stop_the_clock(page)
    sit_down(page, local_names=["Bo"], colours=[0, 2])
    page.locator(".status-headline").tap()
    act(page, "classic x,x,x,27/-/x,x,x,4/- r 0", action="roll")
    act(page, "classic x,x,x,30/-/x,x,x,x/- y 0", action="move", origin=27, target=30, captures=2)
    page.clock.run_for(300)
    capture = {"kind": "capture", "seat": 0, "victim": 2}
    assert page.evaluate("felt") == ([[70], capture] if vibrate else [capture])
    expect(page.locator(".status-headline")).to_have_text("Captured!")
    expect(page.locator(".plate.on-turn")).to_have_attribute("data-colour", "0")
    expect(page.locator(".plate[data-colour='2'] .face")).to_have_attribute("data-mood", "sad")
    expect(page.locator(".roll")).to_have_attribute("aria-disabled", "false")

    page.clock.run_for(400)
    expect(page.locator(".status-headline")).to_have_text("Bo's turn (Yellow)")
    expect(page.locator(".plate.on-turn")).to_have_attribute("data-colour", "2")
