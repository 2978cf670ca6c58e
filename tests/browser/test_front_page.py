import pytest
from playwright.sync_api import expect

from tests.browser.finding import button, dialog, give_name, go, pick, pick_game, table_code
from tests.browser.playing import INSTANT, play_until, play_until_phase

FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


def my_table(page):
    code = table_code(page)
    tables = page.request.get("/api/v1/me/tables").json()["tables"]
    return next(table for table in tables if table["code"] == code)


def choose_options(page, way):
    page.locator(f"[data-play={way}][data-choose]").click()
    return dialog(page, "options")


def test_a_newcomer_plays_the_computer_in_one_click_and_can_come_back_to_it(browse):
    page = go(browse(phone=True), "/")
    button(page, "Play the computer").click()
    code = table_code(page)
    play_until_phase("roll", page)

    go(page, "/")
    game = page.get_by_role("region", name="Carry on playing").get_by_role("link")
    expect(game).to_contain_text("Your turn")
    expect(game).to_contain_text("Rusty")
    game.click()
    assert table_code(page) == code


def test_the_page_leads_with_whoever_is_waiting_and_a_picked_avatar_shows_at_their_table(
    browse, visit
):
    page = browse("Åse", phone=True)
    # Other tests' players may be waiting too, so the offer need not be Bo's.
    host = visit("Bo")
    host.sit(host.open_table(players=2))
    go(page, "/")
    button(page, "Settings").click()
    button(page, "Change my picture").click()
    button(dialog(page, "avatar"), "Cactus").click()
    button(page, "Done").click()
    expect(page.locator(".leads:visible")).to_contain_text("is waiting")
    page.locator(".leads:visible button").click()
    table_code(page)
    expect(page.locator("#table .face[data-avatar=cactus]:visible").first).to_be_visible()
    assert page.visitor.get("me")["player"]["avatar"] == "cactus"


def test_unwanted_games_can_be_cleared_from_the_front_page(browse):
    page = browse("Åse", phone=True)
    code = page.visitor.open_table(players=4, computers=["easy"] * 3)
    go(page, f"/t/{code}/")
    play_until_phase("roll", page)
    page.visitor.open_table(private=True)
    games = go(page, "/").get_by_role("region", name="Carry on playing")
    button(games, "Leave the table").click()
    expect(games.get_by_role("link")).to_have_count(1)
    button(games, "Resign").click()
    button(dialog(page, "resign"), "Resign").click()
    expect(games).to_be_hidden()
    assert page.visitor.get("me/tables")["tables"] == []


def test_a_link_for_friends_takes_a_name_and_two_clicks(browse):
    page = go(browse(), "/")
    button(page, "Play with friends").click()
    give_name(page, "Zoë O'Neil")
    table = my_table(page)
    assert (table["private"], table["turn_seconds"]) == (True, None)
    assert [seat["name"] for seat in table["seats"]] == ["Zoë O'Neil"]


def test_a_refused_name_says_why_and_can_be_mended(browse):
    page = go(browse(), "/")
    button(page, "Play with friends").click()
    give_name(page, "x" * 500)
    expect(dialog(page, "name").get_by_role("alert")).to_contain_text("24")
    expect(page.get_by_label("Your name")).to_have_value("x" * 500)
    give_name(page, "李")
    assert my_table(page)["seats"][0]["name"] == "李"


def test_options_fit_the_game_and_are_kept_for_next_time(browse):
    page = go(browse(), "/")
    form = choose_options(page, "computer")
    form.get_by_text("House rules").click()
    form.get_by_role("switch", name="Open road").check()
    form.get_by_role("switch", name="Quick game").check()
    pick_game(form, "Twist 7×7")
    expect(form.get_by_role("switch", name="Open road")).to_have_count(0)
    form.get_by_role("switch", name="Real shells").check()
    pick(form, "Players", "3")
    pick(form, "Computer 2", "Easy")
    button(form, "Start the game").click()
    first = my_table(page)
    assert (first["variant"], first["house_rules"]) == ("twist7", ["quick", "real_shells"])
    assert {seat["level"] for seat in first["seats"]} == {None, "medium", "easy"}

    go(page, "/")
    expect(button(page, "Play the computer")).to_contain_text("Twist 7×7 · 3 players")
    button(page, "Play the computer").click()
    second = my_table(page)
    assert second["code"] != first["code"]
    assert (second["players"], second["house_rules"]) == (3, first["house_rules"])


def test_on_one_screen_each_colour_gets_the_name_typed_beside_it(browse, visit):
    page = go(browse(phone=True, settings=INSTANT), "/")
    form = choose_options(page, "screen")
    pick(form, "Players", "4")
    form.get_by_label("Red: played by").select_option("easy")
    form.get_by_label("Green: name").fill("Åse")
    form.get_by_label("Blue: name").fill("محمد")
    button(form, "Start the game").click()
    code = table_code(page)
    seats = visit().watch(code).status("playing")["seats"]
    assert {seat["seat"]: seat["level"] or seat["name"] for seat in seats} == {
        0: "easy",
        1: "Åse",
        2: "Yellow",
        3: "محمد",
    }
    expect(page.locator(".plate[data-colour='2'] .plate-words")).to_have_text("Yellow")
    play_until([page], lambda page, seen: page.inner_text(".status-headline") == "Yellow to play")


def test_a_screen_of_only_computers_is_refused_and_the_form_stays(browse):
    page = go(browse(), "/")
    form = choose_options(page, "screen")
    for colour in ("Red", "Yellow"):
        form.get_by_label(f"{colour}: played by").select_option("hard")
    button(form, "Start the game").click()
    expect(form.get_by_role("alert")).to_have_text("At least one colour needs a person.")


def test_a_code_works_as_people_type_it(browse, visit, server):
    code = visit("Host").open_table(private=True)
    page = browse()
    for typed in [
        f"{code[:3]} {code[3:]} ".lower(),
        f"{code[:3]}-{code[3:]}",
        code.translate(FULL_WIDTH),
        f"Come and play! {server.url}/t/{code}/?from=chat",
    ]:
        go(page, "/").get_by_label("Got a code or a link?").fill(typed)
        page.keyboard.press("Enter")
        assert table_code(page) == code


def test_an_unknown_code_is_explained_and_stays_in_the_box(browse):
    page = go(browse(), "/")
    box = page.get_by_label("Got a code or a link?")
    box.fill("nope 00")
    button(page, "Go to table").click()
    expect(page.locator("#code-error")).to_contain_text("table")
    expect(box).to_have_value("nope 00")
    expect(box).to_be_focused()


@pytest.mark.parametrize("cookies", [True, False])
def test_a_notice_says_when_cookies_are_off(browse, cookies):
    page = browse()
    if not cookies:
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setDocumentCookieDisabled", {"disabled": True})
    expect(go(page, "/").get_by_text("Cookies are off.")).to_be_visible(visible=not cookies)
