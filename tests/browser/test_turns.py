import json
import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import tap
from tests.browser.playing import (
    INSTANT,
    click,
    glance,
    play_until,
    play_until_phase,
    sit_down,
    stop_the_clock,
)


@pytest.fixture
def pair(browse):
    return browse("Åse", phone=True, settings=INSTANT), browse("Bo", settings=INSTANT)


def in_order_of_play(pages):
    return sorted(pages, key=lambda page: glance(page)["phase"] == "wait")


def actions_sent(page):
    """A list that fills with the types of the rolls and moves that the page sends."""
    sent = []

    def note(text):
        if (kind := json.loads(text)["type"]) in ("roll", "move"):
            sent.append(kind)

    page.on("websocket", lambda socket: socket.on("framesent", note))
    return sent


def test_a_roll_with_no_move_is_explained_for_long_enough_while_play_goes_on(pair):
    for page in pair:
        stop_the_clock(page)
    sit_down(*pair, variant="twist5")

    def passed(page, seen):
        return seen["phase"] == "wait" and "You rolled" in page.inner_text(".status-note")

    stuck = play_until(pair, passed)
    other = next(page for page in pair if page is not stuck)
    reason = re.compile(r"You rolled \d and can't move\. .*(yard|centre|safe square)")
    expect(stuck.locator(".status-note")).to_have_text(reason)

    seen = glance(other, glance(stuck)["seq"])
    assert seen["phase"] == "roll"
    click(other, seen)
    glance(stuck, seen["seq"] + 1)
    stuck.clock.run_for(3000)
    expect(stuck.locator(".status-note")).to_have_text(reason)
    stuck.clock.run_for(2000)
    expect(stuck.locator(".status-note")).not_to_have_text(reason)


def test_tapping_a_piece_that_cannot_move_says_why(browse):
    page = browse("Åse", phone=True, settings=INSTANT)
    sit_down(page, local_names=["Bo"])

    def must_move_without_a_six(page, seen):
        waiting = page.locator(".piece[data-colour='0'][data-step='-1']:not(.movable)")
        red = "(Red)" in page.inner_text(".status-headline")
        rolled = page.get_attribute(".tray .die", "data-value")
        return seen["phase"] == "move" and red and rolled != "6" and waiting.count()

    play_until([page], must_move_without_a_six)
    page.locator(".piece[data-colour='0'][data-step='-1']").first.tap()
    expect(page.locator(".status-note")).to_have_text("It takes a 6 to leave the yard.")
    assert glance(page)["phase"] == "move"


def test_tapping_a_lock_says_what_it_is_for(browse):
    page = browse("Åse", phone=True, settings=INSTANT)
    sit_down(page, local_names=["Bo"], variant="twist5", house_rules=["quick"])
    tap(page.locator(".lock").first)
    expect(page.locator(".status-note")).to_contain_text("The centre is locked for")
    turn = page.get_attribute(".plate.on-turn", "data-colour")
    page.locator(f".piece[data-colour='{turn}'][data-step='-1']").tap(force=True)
    expect(page.locator(".status-note")).to_contain_text("The last piece stays in the yard")


@pytest.mark.parametrize("variant", ["classic", "twist5"])
def test_a_double_click_rolls_once_and_a_reload_keeps_the_roll(browse, variant):
    page = browse("Åse", settings=INSTANT)
    sent = actions_sent(page)
    sit_down(page, variant=variant, local_names=["Bo"])

    button = glance(page)["target"]
    page.mouse.click(*button)
    glance(page, 1)  # the second click now lands on a move, or on the next player's roll
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    roll = page.get_attribute(".tray .die", "data-value")

    page.reload()
    assert glance(page)["seq"] == 1
    expect(page.locator(".tray .die")).to_have_attribute("data-value", roll)
    assert sent == ["roll"]


def test_the_turn_is_named_in_words_and_in_the_title(pair):
    sit_down(*pair)
    first, second = in_order_of_play(pair)
    name = "Åse" if first is pair[0] else "Bo"
    expect(first.locator(".status-headline")).to_have_text("Your turn (Red)")
    expect(second.locator(".status-headline")).to_have_text(f"{name}'s turn (Red)")
    expect(first).to_have_title(re.compile("^Your turn!"))
    expect(second).not_to_have_title(re.compile("Your turn"))

    play_until(pair, lambda page, seen: page is second and seen["phase"] == "roll")
    expect(second).to_have_title(re.compile("^Your turn!"))
    expect(first).not_to_have_title(re.compile("Your turn"))


def test_each_player_sits_at_the_bottom_and_a_watcher_has_no_controls(pair, browse):
    code = sit_down(*pair)
    for page in pair:
        mine, theirs = (
            page.locator(".plate", **{which: "· you"}).bounding_box()["y"]
            for which in ("has_text", "has_not_text")
        )
        assert mine > theirs

    watcher = browse("Cy")
    watcher.goto(f"/t/{code}/")
    play_until(pair, lambda page, seen: seen["seq"] >= 2)
    assert glance(watcher, 2)["phase"] == "wait"
    expect(watcher.locator(".moves li")).to_have_count(1)
    expect(watcher.locator(".roll")).to_be_hidden()


@pytest.mark.parametrize("minutes", [-10, 10])
def test_countdowns_are_right_on_a_device_whose_clock_is_not(browse, visit, minutes):
    page = browse("Åse")
    stop_the_clock(page, datetime.now(UTC) + timedelta(minutes=minutes))
    code = page.visitor.open_table(players=2, private=True, turn_seconds=300)
    other = visit("Bo").sit(code)
    other.ready()
    page.goto(f"/t/{code}/")
    glance(page)
    other.close()
    expect(page.locator(".plate.in-trouble")).to_contain_text(re.compile(r"Offline [12]:\d\d"))

    timer = page.locator(".plate.on-turn [role=timer]")
    seconds = int(timer.inner_text())
    assert 200 < seconds <= 300
    page.clock.run_for(3000)
    expect(timer).to_have_text(re.compile(f"^({seconds - 3}|{seconds - 2})$"))


def test_the_timer_says_for_whom_it_played(pair):
    sit_down(*pair, turn_seconds=2)
    for page in pair:
        expect(page.locator(".moves")).to_contain_text("Time ran out, so the timer played for you.")
        expect(page.locator(".moves")).to_contain_text("The timer played for")


def test_the_move_list_is_whole_after_a_reload(browse):
    page = browse("Åse", settings=INSTANT)
    sit_down(page, local_names=["Bo"])
    play_until([page], lambda page, seen: seen["seq"] >= 12)
    moves = page.locator(".moves li").all_text_contents()
    assert len(moves) >= 6
    page.reload()
    expect(page.locator(".moves li")).to_have_text(moves)


def test_a_hint_is_offered_against_computers_alone(pair):
    page = pair[1]
    sit_down(page, computers=["easy"])
    play_until_phase("move", page)
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".status-note")).to_have_text(re.compile(r"Try [A-D]\. (It|There) "))
    expect(page.locator(".choice.suggested")).to_be_focused()
    expect(page.locator(".board .mark")).to_be_attached()

    sit_down(*pair)
    expect(page.get_by_role("button", name="Hint")).to_be_hidden()


def test_keys_read_the_position_and_rest_while_a_dialog_is_open(browse):
    page = browse("Åse", settings=INSTANT)
    sent = actions_sent(page)
    sit_down(page, local_names=["Bo"], colours=[0, 2])
    page.keyboard.press("p")
    expect(page.locator(".announcer p").last).to_contain_text(
        "Åse (Red): 3 in the yard and one with 56 squares to go. "
        "Bo (Yellow): 3 in the yard and one with 56 squares to go "
        "(26 ahead of yours with 56 to go)."
    )
    page.keyboard.press("?")
    expect(page.locator("[data-dialog=keys]")).to_be_visible()
    page.keyboard.press("Space")
    page.keyboard.press("Escape")
    expect(page.locator("[data-dialog=keys]")).to_be_hidden()
    assert glance(page)["seq"] == 0

    page.keyboard.press("Space")
    glance(page, 1)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".choice").first).to_be_focused()
    page.keyboard.press("Enter")
    glance(page, 2)
    assert sent == ["roll", "move"]


def test_guide_arrows_follow_the_setting_at_once(browse):
    page = browse("Åse")
    sit_down(page, variant="twist7", local_names=["Bo"])
    expect(page.locator(".guide .lane-turn")).to_have_count(3)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Settings").click()
    page.get_by_label(re.compile("arrows", re.IGNORECASE)).uncheck()
    expect(page.locator(".guide")).to_have_count(0)


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_the_whole_game_fits_a_small_phone(browse, size):
    width, height = size
    page = browse("Åse", phone=True, viewport={"width": width, "height": height})
    sit_down(page, local_names=["Bo", "Cy", "Di"])
    for part in page.locator(".board, .plate, .tray, .roll, .status-headline").all():
        expect(part).to_be_in_viewport(ratio=1)
    assert page.locator(".board").bounding_box()["width"] >= 0.8 * min(size)
