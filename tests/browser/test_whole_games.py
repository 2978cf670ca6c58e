import re

from playwright.sync_api import expect

from tests.browser.finding import go
from tests.browser.playing import (
    INSTANT,
    click,
    glance,
    play_to_the_end,
    play_until_phase,
    press,
    sit_down,
)

# Null while a capture shakes the board.
BOXES = """(parts) => document.getAnimations().some(({effect}) => effect.target.contains(parts[0]))
    ? null : JSON.stringify(parts.map((part) => part.getBoundingClientRect()))"""


def record_of(page, code):
    return page.visitor.get(f"games/{page.visitor.watch(code).state['game']}")


def winner_of(record):
    return next(seat for seat in record["seats"] if seat["place"] == 1)


def test_a_member_and_a_guest_join_by_link_and_finish_a_classic_game(browse, visit):
    member = browse(settings=INSTANT, reduced_motion="reduce")
    member.goto("/accounts/signup/")
    member.fill("[name=username]", "Marguerite")
    member.fill("[name=email]", "marguerite@example.com")
    for field in member.locator("[type=password]").all():
        field.fill("four pieces home")
    member.locator("main").get_by_role("button", name="Sign up").click()
    member.wait_for_url(lambda url: "signup" not in url)
    go(member, "/")
    member.locator("[data-play=friends][data-choose]").click()
    member.get_by_role("group", name="Players").get_by_label("2").check()
    member.locator("dialog[open] [type=submit]").click()
    member.wait_for_url("**/t/*/")

    guest = browse(phone=True, settings=INSTANT, reduced_motion="reduce")
    guest.goto(member.url)
    guest.locator("dialog[open] input").fill("Åse")
    guest.keyboard.press("Enter")
    play_to_the_end(member, guest)

    record = record_of(guest, member.url.split("/")[-2])
    winner = winner_of(record)
    won, lost = (guest, member) if winner["name"] == "Åse" else (member, guest)
    assert {seat["name"] for seat in record["seats"]} == {"Marguerite", "Åse"}
    expect(won.locator("#result")).to_contain_text("You won!")
    expect(lost.locator("#result")).to_contain_text(f"{winner['name']} wins!")
    for page in (won, lost):
        home = page.locator(f".piece[data-colour='{winner['seat']}'][data-step='56']")
        expect(home).to_have_count(4)
        expect(page.locator(".moves li")).to_have_count(len(record["turns"]))


def test_a_twist_game_against_the_computer(browse):
    page = browse("Åse", phone=True, settings=INSTANT)
    code = sit_down(page, variant="twist5", computers=["hard"], house_rules=["quick"])
    expect(page.locator(".tray .shell")).to_have_count(4)
    play_to_the_end(page)

    record = record_of(page, code)
    verdict = "You won!" if winner_of(record)["name"] == "Åse" else "Hoot won!"
    expect(page.locator(".status-headline")).to_have_text(verdict)
    expect(page.locator(".moves li")).to_have_count(len(record["turns"]))
    expect(page.locator("#result")).to_be_visible()


def test_a_game_on_one_screen_names_each_turn_and_the_board_stays_put(browse):
    page = browse("Åse", settings={"speed": "fast"})
    options = {"variant": "twist5", "house_rules": ["quick"], "colours": [2, 0]}
    code = sit_down(page, local_names=["Bo"], **options)
    expect(page.locator(".status-headline")).to_have_text("Bo's turn (Red)")
    yards = []

    def look_and_click(page, seen):
        yards.append(page.locator(".board .yard").evaluate_all(BOXES))
        click(page, seen)

    play_to_the_end(page, act=look_and_click)
    at_rest = [boxes for boxes in yards if boxes]
    assert len(at_rest) > 4
    assert len(set(at_rest)) == 1

    expect(page.locator(".confetti")).to_be_attached()
    name = winner_of(record_of(page, code))["name"]
    expect(page.locator(".status-headline")).to_have_text(f"{name} won!")


def test_a_click_counts_though_what_was_pressed_is_redrawn(browse):
    page = browse("Åse", settings=INSTANT)
    sit_down(page, local_names=["Bo"], house_rules=["quick"])
    seen = glance(play_until_phase("move", page))
    page.mouse.move(*seen["target"])
    page.evaluate("addEventListener('pointerdown', ({target}) => (window.pressed = target))")
    page.mouse.down()
    page.evaluate("pressed.replaceWith(pressed.cloneNode(true))")
    page.mouse.up()
    assert glance(page, seen["seq"] + 1)["seq"] == seen["seq"] + 1


def test_a_game_by_keyboard_alone_announces_every_choice(browse):
    page = browse("Åse", settings=INSTANT, reduced_motion="reduce")
    sit_down(page, computers=["easy"], house_rules=["quick"])

    def listen_and_press(page, seen):
        heard = page.locator(".announcer p").last.text_content()
        if seen["phase"] == "roll":
            assert "Your turn" in heard
        else:
            assert re.search(r"Åse rolled \d\.", heard)
            assert len(re.findall(r"Choice [A-D]: \w", heard)) == seen["choices"]
        press(page, seen)

    play_to_the_end(page, act=listen_and_press)
    expect(page.locator(".announcer p").last).to_contain_text("won!")
    expect(page.locator("#result-title")).to_be_focused()


def test_rolls_and_forced_moves_play_themselves(browse):
    page = browse("Åse", settings={**INSTANT, "auto_roll": True, "auto_move": True})
    sit_down(page, computers=["easy"])
    seen = glance(page)
    while seen["seq"] < 20:
        if seen["choices"] > 1:
            press(page, seen)
        seen = glance(page, seen["seq"] + 1)
    expect(page.locator(".moves li", has_text="Åse").first).to_be_attached()
