from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.playing import glance, play_until
from tests.browser.proxy import Proxy
from tests.browser.tables import (
    begin_game,
    dialog,
    host_a_table,
    press_button,
    prompt,
    seat_of,
    set_hidden,
    stop_the_clock,
)
from tests.clients import play, seat_on_turn, step

NOTE_EACH_SEQ = """(game) => {
    window.drawn = new Set();
    const observer = new MutationObserver(() => drawn.add(Number(game.dataset.seq)));
    observer.observe(game, { attributeFilter: ["data-seq"] });
}"""


@pytest.fixture
def network(server):
    with closing(Proxy(server.port)) as proxy:
        yield proxy


@pytest.fixture
def page(browse, network):
    page = browse("Åse", at=network, phone=True)
    page.clock.install()
    return page


def test_a_dropped_line_counts_down_and_mends_by_itself(page, network, visit):
    begin_game([page], [visit("Bo")])
    network.drop()
    countdown = dialog(page, "reconnecting").get_by_role("timer")
    expect(countdown).to_contain_text("Your seat is kept for at least")
    expect(countdown).not_to_have_text(countdown.inner_text())
    network.mend()
    expect(dialog(page, "reconnecting")).to_be_hidden()


def test_a_line_that_dies_in_silence_is_noticed_at_both_ends(page, network, visit):
    _, friend = begin_game([page], [visit("Bo")])
    network.freeze()
    page.clock.run_for(15_000)
    assert dialog(page, "reconnecting").get_by_role("timer").is_visible()
    friend.until(lambda state: not seat_of(page, state)["online"])

    network.mend()
    expect(dialog(page, "reconnecting")).to_be_hidden()
    friend.until(lambda state: seat_of(page, state)["online"])


def test_after_giving_up_the_player_can_try_again(page, network, visit):
    _, friend = begin_game([page], [visit("Bo")])
    network.drop()
    friend.until(lambda state: not seat_of(page, state)["online"])
    expect(dialog(page, "reconnecting")).to_be_visible()
    page.clock.fast_forward(friend.state["reconnect_ms"])
    expect(dialog(page, "gave-up")).to_contain_text("Could not reconnect")

    network.mend()
    press_button(dialog(page, "gave-up"), "Try again")
    friend.until(lambda state: seat_of(page, state)["online"])
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_phone_that_wakes_shows_the_present_at_once(page, network, server, visit):
    code, friend = begin_game([page], [visit("Bo")])
    page.locator(".game").evaluate(NOTE_EACH_SEQ)
    set_hidden(page, True)
    stop_the_clock(page)
    network.drop()
    page.visitor.url = server.url
    present = play([friend, page.visitor.watch(code)], until=lambda state: state["seq"] == 12)

    # The page's timers stand still, so only the waking can make it reconnect.
    network.mend()
    set_hidden(page, False)
    expect(page.locator(".game")).to_have_attribute("data-seq", str(present["seq"]))
    assert page.evaluate("[...drawn].filter(Boolean)") == [present["seq"]]


def test_a_table_that_closed_meanwhile_is_not_found(page, network, server):
    code = host_a_table(page)
    network.drop()
    expect(dialog(page, "reconnecting")).to_be_visible()
    page.visitor.http.base_url = server.url
    page.visitor.post(f"tables/{code}/leave")
    network.mend()
    expect(dialog(page, "table-not-found").get_by_role("link", name="Find a game")).to_be_visible()


def test_a_banned_player_is_told_so(page, network, server, visit):
    begin_game([page], [visit("Bo")])
    ban = f"Player.objects.filter(pk={page.visitor.id}).update(banned_until='2999-01-01T00:00Z')"
    server.manage("shell", "-c", f"from accounts.models import Player; {ban}")
    network.drop()
    network.mend()
    expect(dialog(page, "banned").get_by_role("link", name="Contact us")).to_be_visible()


def test_two_tabs_both_work_and_closing_one_leaves_me_online(browse, visit):
    first = browse("Åse")
    code, friend = begin_game([first], [visit("Bo")])
    second = first.context.new_page()
    second.goto(f"/t/{code}/")
    for tab in (first, second):
        while seat_on_turn(friend.state) == friend.seat:
            step([friend])
        seq = friend.state["seq"]
        tab.mouse.click(*glance(tab, seq)["target"])
        friend.until(lambda state, seq=seq: state["seq"] > seq)

    first.close()
    press_button(second, "Hello!")
    friend.next("chat")
    states = [frame for frame in friend.frames if frame.get("status") == "playing"]
    assert all(seat_of(first, state)["online"] for state in states)


@pytest.fixture(scope="module")
def hasty(start_module_server):
    return start_module_server(LUDO_RECONNECT_SECONDS=3)


def test_a_guest_who_changes_browser_before_the_game_does_not_hold_it_up(browse, visit, hasty):
    host, in_browser = browse("Åse", at=hasty), browse("Bo", at=hasty, phone=True)
    in_chat_app = visit("Bo", at=hasty)
    code = host_a_table(host, players=2)
    in_chat_app.sit(code).close()

    in_browser.goto(f"/t/{code}/")
    press_button(in_browser, "Ask for my seat")
    press_button(prompt(host, "seat-request"), "Let them in")
    for page in (host, in_browser):
        expect(page.locator(".game")).to_be_visible()


def test_a_guest_gets_their_seat_back_in_another_browser(browse, hasty):
    host, in_chat_app = browse("Åse", at=hasty), browse("Bo", at=hasty)
    in_browser = browse(at=hasty, phone=True)
    code, *_ = begin_game([host, in_chat_app])
    in_chat_app.goto("about:blank")

    in_browser.goto(f"/t/{code}/")
    expect(prompt(in_browser, "ask-seat")).to_contain_text("Are you Bo")
    press_button(in_browser, "Ask for my seat")
    expect(in_browser.get_by_label("Your name")).to_have_value("Bo")
    press_button(in_browser, "Let's play")
    expect(prompt(in_browser, "asked-seat")).to_be_visible()
    press_button(prompt(host, "seat-request"), "Let them in")

    expect(in_browser.locator(".toast")).to_contain_text("The seat is yours.")
    play_until(
        [host, in_browser], lambda page, seen: page is in_browser and seen["phase"] == "move"
    )
    in_browser.locator("#chat-button").click()
    press_button(in_browser, "Thanks!")
    expect(host.locator(".chat-text")).to_have_text("Thanks!")

    in_chat_app.goto(f"/t/{code}/")
    press_button(dialog(in_chat_app, "lost-seat"), "Take my seat back")
    expect(dialog(in_browser, "lost-seat")).to_contain_text("has taken it back")
    expect(in_browser.locator("#table-name")).to_have_text("Watching: Classic")
    expect(in_chat_app.locator("#table-name")).to_have_text("Classic")
