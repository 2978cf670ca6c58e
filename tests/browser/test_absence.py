"""Timers, and players who stay away, on a site that has little patience."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.proxy import Proxy
from tests.browser.tables import (
    begin_game,
    choose_from_menu,
    dialog,
    press_button,
    prompt,
    seat_of,
)
from tests.clients import seat_on_turn, step


@pytest.fixture(scope="module")
def hasty(start_module_server):
    return start_module_server(LUDO_RECONNECT_SECONDS=1, LUDO_IDLE_SECONDS=2)


def test_a_player_who_was_away_too_long_is_told_on_returning(browse, visit, hasty):
    with closing(Proxy(hasty.port)) as network:
        page = browse("Åse", at=network)
        others = [visit(name, at=hasty) for name in ("Bo", "Cy")]
        _, bo, cy = begin_game([page], others, turn_seconds=300)
        network.drop()
        bo.until(lambda state: seat_of(page, state)["out"] == "removed")
        step([bo, cy])
        expect(dialog(page, "gave-up")).to_be_visible()
        network.mend()
        press_button(page, "Try again")

        expect(dialog(page, "removed")).to_contain_text("You were away too long")
        press_button(page, "Stay and watch")
        seq = step([bo, cy])["seq"]
        expect(page.locator(".game")).to_have_attribute("data-seq", str(seq))


def test_missed_turns_bring_a_warning_and_then_removal(browse, visit):
    page = browse("Åse")
    options = {"players": 3, "computers": ["easy"], "turn_seconds": 2}
    code = page.visitor.open_table(private=True, **options)
    page.goto(f"/t/{code}/")
    expect(page.locator(".chairs")).to_be_visible()
    page.locator("#prompts").evaluate(
        """(prompts) => new MutationObserver(() => { window.warning ||= prompts.textContent; })
            .observe(prompts, { childList: true })"""
    )
    friend = visit("Bo").sit(code)
    friend.ready()
    state = friend.status("playing")
    while state["status"] == "playing" and not seat_of(page, state)["out"]:
        mine = seat_on_turn(state) == friend.seat
        state = step([friend]) if mine else friend.next("state")

    expect(dialog(page, "removed")).to_contain_text("You missed three turns in a row")
    assert "Miss one more" in page.evaluate("warning")


def test_with_no_timer_the_others_can_remove_someone_who_has_gone(browse, visit, hasty):
    page = browse("Åse", at=hasty, phone=True)
    _, friend = begin_game([page], [visit("Bo", at=hasty)])
    friend.close()
    expect(prompt(page, "absent")).to_contain_text("Bo has been offline for a while.")
    expect(page.locator(".game-board")).to_be_in_viewport(ratio=1)
    press_button(page, "Remove")
    press_button(dialog(page, "confirm"), "Remove")
    expect(page.locator("#result")).to_contain_text("You won!")


def test_a_computer_stands_in_until_its_owner_is_back(browse, hasty):
    pages = [browse("Åse", at=hasty), browse("Bo", at=hasty)]
    begin_game(pages)
    waiting, slow = sorted(pages, key=lambda p: p.locator(".game[data-phase=roll]").count())
    press_button(waiting, "Let a computer play")
    expect(prompt(slow, "stand-in")).to_contain_text("A computer is playing for you.")
    expect(waiting.locator(".game")).to_have_attribute("data-phase", "roll")
    press_button(slow, "I’m back")
    expect(prompt(slow, "stand-in")).to_be_hidden()


def test_an_idle_player_at_a_finished_table_is_disconnected_and_can_return(browse, visit, hasty):
    page = browse("Åse", at=hasty)
    _, friend = begin_game([page], [visit("Bo", at=hasty)])
    friend.send("resign")
    expect(dialog(page, "idle").get_by_role("link", name="Multiplayer")).to_be_visible()
    with page.expect_websocket(lambda socket: "/tables/" in socket.url):
        press_button(page, "Back to the table")


def test_the_timer_goes_off_when_all_agree(browse, visit):
    page = browse("Åse", phone=True)
    _, friend = begin_game([page], [visit("Bo")], turn_seconds=300)
    page.locator("#menu-button").focus()
    friend.send("timer_off", accept=True)
    expect(prompt(page, "timer-off")).to_contain_text("Bo would like to turn the timer off.")
    expect(page.locator("#menu-button")).to_be_focused()
    question = prompt(page, "timer-off").bounding_box()
    board = page.locator(".game-board").bounding_box()
    assert question["y"] >= board["y"] + board["height"]
    press_button(page, "Agree")
    friend.until(lambda state: state["turn_seconds"] is None)


def test_one_no_keeps_the_timer_and_the_proposal_cannot_be_repeated(browse, visit):
    page = browse("Åse")
    _, friend = begin_game([page], [visit("Bo")], turn_seconds=300)
    choose_from_menu(page, "Propose turning the timer off")
    expect(prompt(page, "timer-off-waiting")).to_contain_text("Waiting for Bo")
    friend.send("timer_off", accept=False)
    expect(page.locator(".toast")).to_contain_text("the timer stays on")
    page.locator("#menu-button").click()
    expect(dialog(page, "table-menu")).not_to_contain_text("timer off")


def test_a_seat_that_is_gone_is_not_offered_back(browse, visit, hasty):
    page, heir = browse("Åse", at=hasty), visit("Cy", at=hasty)
    code, friend = begin_game([page], [visit("Bo", at=hasty)])
    seat = seat_of(page, friend.state)["id"]
    page.goto("about:blank")
    friend.until(lambda state: any(not each["online"] for each in state["seats"]))
    asker = heir.watch(code)
    asker.send("ask_seat", id=seat)
    request = friend.until(lambda state: state["seat_requests"])["seat_requests"][0]
    page.wait_for_timeout(request["wait_ms"] + 10)
    friend.send("give_seat", player=heir.id, accept=True)
    friend.until(lambda state: not state["seat_requests"])
    page.goto(f"/t/{code}/")
    press_button(dialog(page, "lost-seat"), "Stay and watch")
    expect(prompt(page, "take-back")).to_be_visible()
    heir.post(f"tables/{code}/leave", resign=True)
    expect(page.get_by_role("heading", name="Bo wins!")).to_be_visible()
    expect(prompt(page, "take-back")).to_have_count(0)
