from playwright.sync_api import expect

from tests.browser.finding import go
from tests.browser.tables import begin_game, host_a_table, press_button
from tests.clients import play, seat_on_turn


def lines(page):
    return page.locator(".chat-text")


def test_typing_goes_on_undisturbed_when_the_turn_comes_to_me(browse, visit):
    page = browse("Åse")
    code, friend = begin_game([page], [visit("Bo")])
    sockets = [friend, page.visitor.watch(code)]
    play(sockets, until=lambda state: seat_on_turn(state)["player"] == friend.visitor.id)
    page.locator("#chat-text").click()
    page.keyboard.type("see you")

    for phase in ("roll", "move"):
        state = play(
            sockets,
            until=lambda state, phase=phase: (
                seat_on_turn(state)["player"] == page.visitor.id
                and (state["roll"] is None) == (phase == "roll")
            ),
        )
        expect(page.locator(".game")).to_have_attribute("data-seq", str(state["seq"]))
        page.keyboard.type(" 1 2")
    page.keyboard.press("Enter")

    assert friend.next("chat")["text"] == "see you 1 2 1 2"
    assert friend.state["seq"] == state["seq"]
    expect(page.locator("#chat-text")).to_be_focused()


def test_a_line_is_plain_text_in_a_bubble_and_comes_back_after_a_reload(browse, visit):
    page = browse("Åse", phone=True)
    _, friend = begin_game([page], [visit("Bo")])
    text = "<b>hi</b> http://example.com"
    friend.send("chat", text=text)
    bubble = page.locator(f".plate[data-seat-id='{friend.seat['id']}'] .bubble")
    expect(bubble).to_have_text(text)
    expect(page.get_by_role("button", name="Chat 1 unread message")).to_be_visible()
    expect(bubble).to_be_hidden()

    page.reload()
    page.locator("#chat-button").click()
    expect(lines(page)).to_have_text([text])
    expect(lines(page).locator("*")).to_have_count(0)

    # Outside the sheet, Escape is the same request as a phone's back button.
    page.locator("#menu-button").press("Escape")
    expect(page.locator("#chat")).to_be_hidden()


def test_muting_takes_away_what_they_have_said_until_it_is_undone(browse, visit):
    page = browse("Åse")
    code = host_a_table(page)
    visit("Bo").sit(code).send("chat", text="boo")
    expect(lines(page)).to_have_text(["boo"])
    visit("Cy").sit(code).send("chat", text="hello")
    expect(lines(page)).to_have_text(["boo", "hello"])
    press_button(page.locator("#chat"), "Bo")
    page.get_by_role("dialog").get_by_label("Mute").check()
    expect(lines(page)).to_have_text(["hello"])
    page.get_by_role("dialog").get_by_label("Mute").uncheck()
    expect(lines(page)).to_have_text(["boo", "hello"])


def test_a_new_name_or_a_deletion_shows_in_an_open_chat_at_once(browse, visit):
    page, bo = browse("Åse"), visit("Bo")
    code = host_a_table(page)
    bo.sit(code).send("chat", text="boo")
    expect(page.locator(".chat-line .name")).to_have_text(["Bo"])
    bo.post(f"tables/{code}/leave")
    bo.post("me", name="Bob")
    expect(page.locator(".chat-line .name")).to_have_text(["Bob"])
    bo.submit("/accounts/delete/")
    expect(lines(page)).to_have_count(0)


def test_my_header_shows_a_name_that_was_changed_elsewhere(browse):
    page = go(browse("Åse"), "/lobby/")
    expect(page.locator("#connection")).to_have_text("Connected")
    page.visitor.post("me", name="Åsa")
    expect(page.locator("#my-name")).to_have_text("Åsa")


def test_with_chat_off_nothing_shows_until_it_is_on_again(browse, visit):
    page = browse("Åse", settings={"chat": False})
    visit("Bo").sit(host_a_table(page)).send("chat", text="hello")
    expect(lines(page)).to_have_count(1)
    assert not lines(page).is_visible()
    assert page.locator(".bubble").count() == 0
    press_button(page, "Switch chat on")
    expect(lines(page)).to_be_visible()


def test_public_tables_may_have_phrases_only_and_a_refused_line_is_kept(browse, start_server):
    page = browse("Åse", at=start_server(LUDO_PUBLIC_CHAT="phrases", LUDO_RATE_LIMITS="on"))
    host_a_table(page, private=False)
    press_button(page, "Good luck!")
    expect(lines(page)).to_have_text(["Good luck!"])
    expect(page.locator("#chat-text")).to_be_hidden()

    host_a_table(page, private=True)
    refusal = page.locator(".toast.error")
    for count in range(1, 100):
        page.locator("#chat-text").fill(f"line {count}")
        page.keyboard.press("Enter")
        expect(lines(page).nth(count - 1).or_(refusal).first).to_be_visible()
        if refusal.is_visible():
            break
    expect(page.locator("#chat-text")).to_have_value(f"line {count}")
