"""Whole games in teams, with six, and by the German rules."""

import re

from playwright.sync_api import expect

from tests.browser.playing import INSTANT, click, glance, play_to_the_end, press, sit_down

QUIET = {"phone": True, "settings": INSTANT, "reduced_motion": "reduce"}
OUT_OF_VIEW = """() => [...document.querySelectorAll(".board, .plate, .status-headline, .controls")]
    .filter((part) => {
        const box = part.getBoundingClientRect();
        return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
    }).map((part) => part.getAttribute("class"))"""
# The live region keeps only its last few lines, and computers are quick.
LISTEN = """(region) => {
    window.heard = "";
    new MutationObserver(() => (heard += region.textContent)).observe(region, {childList: true});
}"""


def record_of(page, code):
    return page.visitor.get(f"games/{page.visitor.watch(code).state['game']}")


def plate(page, name):
    return page.locator(".plate", has=page.locator(".plate-name", has_text=name))


def test_a_team_game_from_a_shared_phone_goes_on_when_a_partner_leaves(browse, visit):
    page = browse("Åse", **QUIET)
    code = page.visitor.open_table(
        variant="popular",
        players=4,
        private=True,
        turn_seconds=None,
        house_rules=["two_pieces", "teams"],
        local_names=["Bo"],
        computers=["easy"],
        teams=[0, 1, 0],
        paints=["purple", "orange", "blue"],
    )
    page.goto(f"/t/{code}/")
    afar = visit("Cy").sit(code)
    afar.ready()
    glance(page)
    expect(plate(page, "Bo").get_by_role("img")).to_have_accessible_name("Partner: Cy")
    expect(plate(page, "Bo")).to_contain_text("On this device")
    expect(plate(page, "Åse")).to_have_attribute("data-side", "0")
    expect(page.locator(".piece[data-colour='5']")).to_have_count(2)
    expect(page.locator(".quarter[data-colour='5'] .slot")).to_have_count(2)

    page.locator(".announcer").evaluate(LISTEN)
    afar.send("resign")
    expect(plate(page, "Cy")).to_contain_text("Computer plays")
    assert "Cy is out. A computer plays on for the team." in page.evaluate("heard")

    def read_and_click(page, seen):
        turn = page.locator(".status-headline").text_content()
        assert re.fullmatch(r"Åse.*\(Purple\)|Bo.*\(Orange\)", turn)
        click(page, seen)

    play_to_the_end(page, act=read_and_click)
    record = record_of(page, code)
    won = next(seat["place"] for seat in record["seats"] if seat["name"] == "Åse") == 1
    one, other = ("Åse", "Pip") if won else ("Bo", "Cy")
    verdict = re.compile(f"^({one} and {other}|{other} and {one}) won!$")
    expect(page.locator(".status-headline")).to_have_text(verdict)
    expect(page.locator(".moves li")).to_have_count(len(record["turns"]))


def test_six_play_by_finger_on_a_small_phone(browse):
    page = browse("Åse", **QUIET)
    code = sit_down(page, variant="popular6", computers=["easy"] * 5, house_rules=["two_pieces"])
    expect(page.locator(".plate")).to_have_count(6)
    assert page.evaluate(OUT_OF_VIEW) == []

    def tap_a_little_off(page, seen):
        x, y = seen["target"]
        # Roll would take two taps at a test's speed for a double tap.
        (page.mouse.click if seen["phase"] == "roll" else page.touchscreen.tap)(x + 5, y - 5)

    play_to_the_end(page, act=tap_a_little_off)
    winner = next(seat for seat in record_of(page, code)["seats"] if seat["place"] == 1)
    expect(page.locator(f".piece[data-seat='{winner['seat']}'][data-step='82']")).to_have_count(2)
    expect(page.locator(".plate", has_text="Sixth place")).to_have_count(1)
    page.set_viewport_size({"width": 640, "height": 360})
    assert page.evaluate(OUT_OF_VIEW) == []


def test_a_german_game_by_keyboard_tells_of_duties_and_tries_beforehand(browse):
    page = browse("Åse", **QUIET)
    rules = ["all_in_yard", "three_tries"]
    code = sit_down(page, variant="german", local_names=["Bo"], house_rules=rules)
    heard = []

    def listen_and_press(page, seen):
        heard.append(page.locator(".announcer p").last.text_content())
        if "must" in heard[-1]:
            assert seen["choices"] == 1
            assert "must" in page.locator(".status-note").text_content()
        if "try 2 of 3" in heard[-1]:
            assert "Try 2 of 3" in page.locator(".roll").text_content()
        press(page, seen)

    play_to_the_end(page, act=listen_and_press)
    told = " ".join(heard)
    moments = page.visitor.get(f"games/{record_of(page, code)['id']}/replay")["moments"]
    assert told.count("Next is try") == sum(m["last"].get("again") == "tries" for m in moments[1:])
    assert "A 6 must bring a piece out of the yard." in told
    assert "reached the goal." in told
    assert "centre" not in told
