import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import HOME_NETWORK
from tests.browser.finding import pick_game
from tests.browser.tables import (
    begin_game,
    dialog,
    give_name,
    host_a_table,
    press_button,
    prompt,
    seat_of,
    set_hidden,
)


def names(page):
    return page.locator(".chair .name")


def test_the_link_seats_a_newcomer_who_gives_a_name(browse):
    host, friend = browse("Åse"), browse(phone=True)
    host_a_table(host, players=2)
    friend.goto(host.get_by_label("Link to this table").input_value())
    expect(dialog(friend, "name")).to_contain_text("Åse invites you to a game of Ludo: Classic.")
    press_button(dialog(friend, "name"), "Close")
    expect(friend.get_by_role("button", name="Take a seat")).to_be_in_viewport(ratio=1)
    press_button(friend, "Take a seat")
    give_name(friend, "Bo")
    for page in (host, friend):
        expect(page.locator(".plate .name")).to_have_count(2)
    assert friend.evaluate("document.documentElement.scrollHeight <= innerHeight")
    expect(friend.locator(".roll")).to_be_in_viewport(ratio=1)


def test_an_unknown_code_gets_a_dialog_with_a_way_on(browse):
    page = browse()
    assert page.goto("/t/ZZZZZZ/").status == 404
    expect(page.get_by_role("dialog", name="Table not found")).to_be_visible()
    page.get_by_role("link", name="Find a game").click()
    expect(page).to_have_url(re.compile("/lobby/$"))


def test_the_link_can_be_copied_over_plain_http(browse, server, visit):
    code = visit("Åse").open_table(private=True)
    link = f"http://{HOME_NETWORK}:{server.port}/t/{code}/"
    page = browse()
    page.goto(link)
    assert page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    give_name(page, "Bo")
    expect(page.locator(".offer")).to_have_text("Åse can start without waiting for more.")
    press_button(page, "Copy link")
    expect(page.locator(".toast")).to_have_text("Link copied.")
    expect(page.locator(".share-note")).to_be_hidden()
    page.locator("#chat-text").press("Control+V")
    expect(page.locator("#chat-text")).to_have_value(link)


def test_on_loopback_the_share_box_says_how_to_reach_other_devices(browse):
    page = browse("Åse")
    code = host_a_table(page)
    expect(page.locator(".share-code strong")).to_have_text(code)
    expect(page.locator(".share-note")).to_contain_text("make run HOST=0.0.0.0")
    expect(page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)


def test_the_game_does_not_begin_while_the_host_is_in_another_app(browse, visit):
    page = browse("Åse")
    code = host_a_table(page, players=2)
    set_hidden(page, True)
    friend = visit("Bo").sit(code)
    friend.ready()
    friend.until(lambda _: friend.seat["ready"])
    expect(page).to_have_title("Bo has joined your table!")

    # A seed would have gone down the same line before this does.
    press_button(page, "Hello!")
    friend.next("chat")
    assert friend.state["status"] == "waiting"
    assert not seat_of(page, friend.state)["ready"]

    set_hidden(page, False)
    friend.status("playing")
    expect(page).not_to_have_title(re.compile("has joined"))


def test_the_host_fills_a_seat_with_a_computer_and_starts_early(browse):
    page = browse("Åse")
    host_a_table(page, players=4)
    page.get_by_role("button", name="Add a computer").first.click()
    press_button(dialog(page, "add-computer"), "Easy")
    press_button(page, "Start with 2 players")
    expect(page.locator(".plate")).to_have_count(2)


def test_a_public_table_starts_early_when_all_agree(browse, visit):
    page = browse("Åse")
    stranger = visit("Bo").sit(host_a_table(page, private=False, players=4))
    stranger.ready()
    stranger.send("start", accept=True)
    expect(page.get_by_text("Bo would like to start now.")).to_be_visible()
    press_button(page, "Start with 2 players")
    expect(page.locator(".plate")).to_have_count(2)


def test_someone_turned_away_is_told_and_stays_away(browse):
    host, friend = browse("Åse"), browse("Bo")
    friend.goto(f"/t/{host_a_table(host)}/")
    expect(names(friend)).to_have_text(["Åse", "Bo"])
    press_button(host, "Free the seat of Bo")
    press_button(dialog(host, "confirm"), "Turn away")
    expect(dialog(friend, "lost-seat")).to_contain_text("The host has turned you away")
    press_button(dialog(friend, "lost-seat"), "Stay and watch")
    friend.reload()
    expect(friend.locator(".offer")).to_contain_text("The host has turned you away")
    expect(friend.get_by_role("button", name="Take a seat")).to_have_count(0)
    expect(names(host)).to_have_text(["Åse"])


def test_going_back_after_leaving_takes_no_seat(browse, visit):
    host, page = visit("Åse"), browse("Bo")
    code = host.open_table(private=True)
    page.goto(f"/t/{code}/")
    expect(names(page)).to_have_text(["Åse", "Bo"])
    press_button(page, "Leave the table")
    page.wait_for_url("/")
    page.go_back()
    expect(names(page)).to_have_text(["Åse"])
    press_button(page, "Take a seat")
    expect(names(page)).to_have_text(["Åse", "Bo"])


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        (["<img src=x onerror=f()>", "Zoë O'Neil", "李"], None),
        (["प्रिया", "محمد", "Åse"], ["प्रिया", "محمد", "Åse 2"]),
    ],
)
def test_names_are_plain_text_and_namesakes_are_told_apart(browse, visit, given, shown):
    page = browse("Åse", phone=True)
    code = host_a_table(page)
    for name in given:
        visit(name).sit(code)
    expect(page.locator(".chair .name bdi")).to_have_text(["Åse", *(shown or given)])
    assert page.locator("#waiting-room").evaluate("room => room.scrollWidth <= room.clientWidth")


def test_a_name_that_will_not_do_is_refused_at_the_door_with_its_cause(browse, visit):
    page = browse()
    page.goto(f"/t/{visit('Åse').open_table(private=True)}/")
    give_name(page, "x" * 500)
    expect(page.locator("#name-error")).to_contain_text("24")
    give_name(page, "Bo")
    expect(names(page)).to_have_text(["Åse", "Bo"])


def test_a_running_game_is_watched_without_a_name_or_chat(browse, visit):
    player, watcher = browse("Åse"), browse()
    code, _ = begin_game([player], [visit("Bo")])
    watcher.goto(f"/t/{code}/")
    expect(watcher.locator(".plate")).to_have_count(2)
    expect(watcher.locator("#chat")).to_be_hidden()
    expect(player.locator("#watchers")).to_have_attribute("title", "1 person is watching")


def test_someone_alone_plays_the_computer_and_is_called_back(browse, visit):
    page = browse("Åse", phone=True)
    code = host_a_table(page, private=False, players=2)
    press_button(page, "Play the computer meanwhile")
    expect(prompt(page, "meanwhile")).to_be_visible()
    expect(page.locator(".game")).to_be_visible()

    stranger = visit("Bo").sit(code)
    stranger.ready()
    stranger.until(lambda state: seat_of(page, state)["online"])
    expect(prompt(page, "meanwhile-arrived")).to_contain_text("Bo has joined your table!")
    page.get_by_role("link", name="Go to the table").click()
    stranger.status("playing")


def test_whoever_proposed_to_start_is_told_of_a_no(browse, visit):
    page = browse("Åse", phone=True)
    stranger = visit("Bo").sit(host_a_table(page, private=False, players=4))
    press_button(page, "Start with 2 players")
    stranger.until(lambda state: state["votes"]["start"])
    stranger.send("start", accept=False)
    expect(page.locator(".offer")).to_contain_text("Bo would rather wait for more players.")


def test_saving_too_few_seats_keeps_the_form_and_a_new_game_renames_the_tab(browse, visit):
    page = browse("Åse", phone=True)
    code = host_a_table(page, players=4)
    for name in ("Bo", "Cy"):
        visit(name).sit(code)
    press_button(page, "Change the options")
    form = dialog(page, "options")
    pick_game(form, "Twist 5×5")
    form.get_by_role("radio", name="2", exact=True).check()
    press_button(form, "Save")
    expect(form.get_by_role("alert")).to_contain_text("More people are sitting here")
    form.get_by_role("radio", name="4", exact=True).check()
    press_button(form, "Save")
    expect(form).to_have_count(0)
    expect(page).to_have_title("A game of Ludo Twist")
