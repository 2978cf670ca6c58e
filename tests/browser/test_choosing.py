"""Games, house rules, colours, partners and ends that are known beforehand."""

from playwright.sync_api import expect

from tests.browser.finding import button, dialog, go, pick, pick_game, table_code
from tests.browser.playing import INSTANT
from tests.browser.tables import choose_from_menu, host_a_table, prompt

# The shared server has no pauses, and so tells its pages to give no time for picking.
TIME_TO_PICK = """{
    const parse = JSON.parse;
    JSON.parse = (text) => parse(text, (key, value) => (key === "pick_ms" ? 60000 : value));
}"""


def test_the_options_keep_game_seats_and_rules_fitting_and_remember_the_colour(browse, visit):
    page = go(browse(phone=True, settings=INSTANT), "/")
    page.locator("[data-play=computer][data-choose]").click()
    form = dialog(page, "options")
    teams = form.get_by_role("switch", name="Teams")
    pick_game(form, "German")
    pick(form, "Players", "5")
    expect(form.get_by_role("status")).to_contain_text("this is Popular on a six-arm board")
    expect(form.get_by_role("switch", name="Two pieces")).to_be_visible()
    expect(teams).to_be_hidden()
    form.get_by_text("House rules").click()
    expect(teams).to_be_disabled()
    expect(teams).to_have_accessible_description("Teams need four or six players.")
    pick(form, "Players", "4")
    expect(form.get_by_label("German")).to_be_checked()

    pick(form, "Players", "6")
    teams.check()
    quick = form.get_by_role("switch", name="Quick game")
    expect(quick).to_be_disabled()
    expect(quick).to_have_accessible_description("Does not go with: Teams.")
    pick(form, "Your partner", "Hard")
    pick(form, "Your colour", "Purple")
    button(form, "Start the game").click()
    state = visit().watch(table_code(page)).status("playing")
    mine = next(seat for seat in state["seats"] if seat["player"])
    assert (state["variant"], mine["colour"]) == ("popular6", "purple")
    assert {s["level"] for s in state["seats"] if s["team"] == mine["team"]} == {None, "hard"}

    # Another way of playing borrows the game, as far as it fits two players.
    go(page, "/").locator("[data-play=screen]").click()
    form.get_by_label("Red: change the colour").select_option("yellow")
    form.get_by_label("Red: change the colour").select_option("orange")
    button(form, "Start the game").click()
    state = visit().watch(table_code(page)).status("playing")
    assert (state["variant"], state["house_rules"]) == ("popular", [])
    assert [(s["colour"], s["label"]) for s in state["seats"]] == [
        ("yellow", "colour"),
        ("orange", "colour"),
    ]
    assert page.visitor.get("me/settings")["colour"] == "purple"


def test_the_last_to_arrive_still_picks_and_a_team_game_is_stopped_by_agreement(browse, visit):
    page = browse("Åse", phone=True, settings=INSTANT)
    page.add_init_script(TIME_TO_PICK)
    code = host_a_table(page, players=4, house_rules=["teams"], minutes=30, computers=["easy"])
    friend = visit("Bo").sit(code)
    friend.send("colour", colour="blue")
    friend.ready()
    expect(page.get_by_role("radio", name="Blue: Bo has it")).to_be_disabled()
    expect(page.locator(".offer")).to_contain_text("Teams need four or six players.")
    pick(page, "Your team", "Team 2")
    button(page, "Add someone on this device").click()
    page.get_by_label("Their name").fill("Mia")
    page.keyboard.press("Enter")
    pick(page, "Colour of Mia", "Orange")
    pick(page, "Team of Mia", "Team 2")
    assert friend.until(lambda state: state["seats"][-1]["team"] == 1)["status"] == "waiting"
    button(page, "I’m ready").click()
    friend.status("playing")
    expect(page.get_by_role("timer")).to_contain_text("29:")

    choose_from_menu(page, "Stop and place by standing")
    button(dialog(page, "call"), "Ask the others").click()
    expect(prompt(page, "call-waiting")).to_contain_text("Waiting for Bo")
    friend.send("call", accept=False)
    expect(page.locator(".toast")).to_have_text("Bo would rather play on.")
    friend.send("call", accept=True)
    expect(page.locator(".roll")).to_be_in_viewport(ratio=1)
    button(prompt(page, "call"), "Agree").click()
    expect(page.locator(".result-called")).to_contain_text("The game was stopped early.")
    ours = page.locator(".standings li", has_text="Team 2")
    expect(ours).to_contain_text("0 pieces home")
    assert sorted(ours.locator(".name").all_inner_texts()) == ["Mia", "Åse"]
    expect(ours.locator(".seat-mark[data-colour='4']")).to_be_visible()
    expect(page.get_by_role("timer")).to_be_hidden()

    friend.send("rematch", accept=True)
    button(page, "Play again").click()
    friend.status("waiting")
    friend.ready()
    page.get_by_role("group", name="Team of Mia").get_by_label("Team 1").click()
    button(dialog(page, "swap"), "Bo").click()
    button(page, "I’m ready").click()
    teams = {seat["name"]: seat["team"] for seat in friend.status("playing")["seats"]}
    assert (teams["Åse"], teams["Bo"], teams["Mia"]) == (1, 1, 0)
