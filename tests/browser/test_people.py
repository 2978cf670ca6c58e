import json

from playwright.sync_api import expect

from tests.browser.finding import button, dialog, enter_lobby, go, open_card, table_code
from tests.servers import wait_until


def say(page, text):
    page.get_by_label("Write a message").fill(text)
    page.keyboard.press("Enter")
    expect(page.locator("#chat-log")).to_contain_text(text)


def switch_on(page, within, other, label):
    card = open_card(within, other)
    card.get_by_role("switch", name=label).check()
    wait_until(lambda: other.visitor.id in page.visitor.get("me/relations")[label.lower()])
    button(card, "Close").click()


def challenge(page, name):
    button(page, f"Challenge {name}").click()
    button(dialog(page, "options"), "Send the challenge").click()
    return page.locator("[data-challenge=sent]")


def test_three_players_chat_mute_block_favourite_and_challenge(browse):
    ada, ben, cleo = pages = [browse(name) for name in ("Ada", "Ben", "Cleo")]
    code = ada.visitor.open_table(private=True)
    for page in pages:
        page.goto(f"/t/{code}/")
    chat = ada.locator("#chat-log")
    say(ben, "Buy my <b>dice</b>")
    expect(chat).to_contain_text("Buy my <b>dice</b>")

    switch_on(ada, chat, ben, "Mute")
    say(ben, "Cheap dice!")
    say(cleo, "Good luck")
    expect(cleo.locator("#chat-log")).to_contain_text("Cheap dice!")
    expect(chat.locator(".chat-text")).to_have_text(["Good luck"])

    switch_on(ada, chat, cleo, "Favourite")
    expect(chat.get_by_role("img", name="Favourite")).to_be_visible()
    switch_on(ada, ada.locator("#waiting-room"), ben, "Block")

    adas_own = ada.visitor.open_table(private=True)
    ben.goto(f"/t/{adas_own}/")
    expect(ben.get_by_role("heading", name="Table not found")).to_be_visible()

    bens_own = ben.visitor.open_table()
    ben.goto(f"/t/{bens_own}/")
    enter_lobby(ada)
    button(ada.locator(f"[data-key='{bens_own}']"), "Join").click()
    button(dialog(ada, "confirm-blocked"), "Cancel").click()
    assert bens_own not in [table["code"] for table in ada.visitor.get("me/tables")["tables"]]
    button(ada.locator(f"[data-key='{bens_own}']"), "Join").click()
    button(ada, "Join anyway").click()
    assert table_code(ada) == bens_own

    go(cleo, "/people/")
    first_online = enter_lobby(ada).locator("#people-online li").first
    expect(first_online).to_contain_text("Cleo")
    expect(first_online.get_by_role("img", name="Favourite")).to_be_visible()
    expect(challenge(ada, "Cleo")).to_contain_text("Waiting for Cleo")
    button(cleo, "Accept").click()
    assert table_code(ada) == table_code(cleo)
    for page in (ada, cleo):
        expect(page.locator(".game")).to_be_visible()


def test_a_challenge_leaves_the_focus_alone_and_can_be_declined_or_withdrawn(browse):
    dev, eli = browse("Dev"), browse("Eli")
    eli.goto(f"/t/{eli.visitor.open_table(private=True)}/")
    typing = eli.get_by_label("Write a message")
    typing.fill("half a tho")
    received = eli.locator("[data-challenge=received]")

    sent = challenge(enter_lobby(dev), "Eli")
    expect(received).to_contain_text("Dev challenges you to Classic!")
    expect(typing).to_be_focused()
    button(received, "Decline").click()
    expect(dev.get_by_text("Eli declined your challenge.")).to_be_visible()
    expect(sent).to_have_count(0)

    challenge(dev, "Eli")
    expect(received).to_be_visible()
    button(sent, "Withdraw").click()
    expect(eli.get_by_text("Dev withdrew the challenge.")).to_be_visible()
    expect(received).to_have_count(0)


def test_a_refused_challenge_says_why(browse, visit):
    fay = visit("Fay")
    fay.call("PATCH", "me/settings", challenges="nobody")
    fay.socket("lobby")
    page = enter_lobby(browse("Gus"))
    challenge(page, "Fay")
    expect(dialog(page, "options").get_by_role("alert")).to_contain_text("can't be challenged")


def test_a_player_can_be_reported_from_their_card(browse):
    hal, ivy = enter_lobby(browse("Hal")), enter_lobby(browse("Ivy"))
    button(open_card(hal, ivy), "Report").click()
    hal.get_by_label("Spam").check()
    with hal.expect_response(f"**/players/{ivy.visitor.id}/report") as report:
        button(hal, "Send the report").click()
    assert report.value.request.post_data_json["reason"] == "spam"
    expect(hal.get_by_text("The staff have your report.")).to_be_visible()


def test_the_people_page_unblocks_and_undoes(browse, visit):
    page, kit = browse("Jo"), visit("Kit")
    page.visitor.call("PUT", f"players/{kit.id}/block")
    blocked = go(page, "/people/").get_by_role("region", name="Blocked")
    expect(blocked).to_contain_text("Kit")

    button(blocked, "Unblock").click()
    expect(button(blocked, "Undo")).to_be_focused()
    assert page.visitor.get("me/relations")["block"] == []
    button(blocked, "Undo").click()
    expect(button(blocked, "Unblock")).to_be_visible()
    assert page.visitor.get("me/relations")["block"] == [kit.id]


def test_two_who_challenge_each_other_meet_at_one_table(browse):
    lou, max_ = enter_lobby(browse("Lou")), enter_lobby(browse("Max"))
    button(max_, "Challenge Lou").click()
    expect(challenge(lou, "Max")).to_be_visible()
    button(max_, "Send the challenge").click()
    assert table_code(lou) == table_code(max_)


def test_a_notice_from_the_staff_is_text_and_stays_until_dismissed(browse):
    page = browse("Nia")
    notice = json.dumps({"type": "notice", "text": "Back at <b>noon</b>"})

    def send_notice(socket):
        socket.connect_to_server()
        socket.send(notice)

    page.route_web_socket("**/ws/v1/lobby?quiet=1", send_notice)
    shown = go(page, "/").locator("[data-notice]")
    expect(shown).to_contain_text("Back at <b>noon</b>")
    button(shown, "Got it").click()
    expect(shown).to_have_count(0)
