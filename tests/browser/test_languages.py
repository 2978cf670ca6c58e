import re

from django.utils import translation
from playwright.sync_api import expect

from lobby.chat.quick_phrases import PHRASES
from tests.browser.playing import INSTANT, glance, play_until, sit_down
from tests.browser.tables import begin_game, choose_from_menu, dialog, host_a_table, seat_of

WAKE_LOCKS = """
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: async () => locks-- });
"""
LEFT_EDGE = """({firstChild: text, style}, word) => {
    style.whiteSpace = "nowrap";  // Left and right tell the order only within one line.
    const [range, at] = [new Range(), text.data.indexOf(word)];
    range.setStart(text, at);
    range.setEnd(text, at + word.length);
    return range.getBoundingClientRect().left;
}"""


def switch_to(page, language):
    page.locator("#menu-button").click()
    page.locator("dialog .language-switcher summary").click()
    with page.expect_navigation():
        page.locator(f"dialog [name=language][value={language}]").click()
    expect(page.locator("html")).to_have_attribute("lang", language)


def test_two_at_one_table_each_read_their_own_language(browse):
    german, arab = browse("Jörg", locale="de-AT"), browse("Layla", locale="ar-EG")
    sit_down(german, arab)
    german.locator(".phrase[data-key=good_luck]").click()
    for page, language, script in ((german, "de", "[a-z]"), (arab, "ar", "[ء-ي]")):
        with translation.override(language):
            expect(page.locator(".chat-text")).to_have_text(str(PHRASES["good_luck"]))
        for part in (".roll", ".status-headline", ".announcer"):
            expect(page.locator(part)).to_contain_text(re.compile(script))
            expect(page.locator(part)).not_to_contain_text(re.compile("Roll|turn"))


def test_in_arabic_a_computers_name_comes_before_its_colour(browse):
    page = browse("Åse", locale="ar", settings=INSTANT)
    seats = {"local_names": ["Bo"], "computers": ["easy"] * 2, "teams": [0, 0, 1, 1]}
    socket = page.visitor.watch(sit_down(page, house_rules=["teams"], **seats))
    seats = socket.status("playing")["seats"]
    socket.send("resign", seat=next(seat["seat"] for seat in seats if seat["name"] == "Bo"))
    play_until([page], lambda page, seen: page.locator(".moves-text", has_text="(").count())
    line = page.locator(".moves-text", has_text="(").first
    assert line.evaluate(LEFT_EDGE, "الكمبيوتر") > line.evaluate(LEFT_EDGE, "(")


def test_switching_keeps_the_seat_and_does_not_mirror_the_board(browse, visit):
    page = browse("Åse", locale="nn")
    code = host_a_table(page, players=2)
    expect(page.locator("html")).to_have_attribute("lang", "nb")
    switch_to(page, "hi")
    friend = visit("Bo").sit(code)
    friend.ready()
    seat = seat_of(page, friend.status("playing"))["id"]
    glance(page)

    def from_left_to_right():
        return page.locator(".game .yard, .plate").evaluate_all(
            """(parts) => parts.map((part) => part.getBoundingClientRect().x)
                .map((x, _, all) => all.filter((other) => other < x - 5).length)"""
        )

    before = from_left_to_right()
    switch_to(page, "ar")
    expect(page.locator(".plate[data-side='0']")).to_have_attribute("data-seat-id", str(seat))
    expect(page.locator(".roll")).to_be_visible()
    assert from_left_to_right() == before


def test_the_rules_open_over_a_game_that_goes_on_and_keeps_the_screen_awake(browse, visit):
    page = browse("Åse", phone=True)
    page.add_init_script(WAKE_LOCKS)
    code, friend = begin_game([page], [visit("Bo")], variant="twist5")
    choose_from_menu(page, "Rules")
    expect(dialog(page, "help").locator("h1")).to_have_text("How to play Twist")
    dialog(page, "help").get_by_role("link", name="History").click()
    expect(dialog(page, "help")).to_contain_text("Pachisi")
    assert page.url.endswith(f"/t/{code}/")

    assert page.evaluate("locks") == 1
    friend.send("resign")
    expect(page.locator(".game")).to_have_attribute("data-phase", "over")
    assert page.evaluate("locks") == 0
