import re

import pytest
from playwright.sync_api import expect

from games import verify
from tests.browser.fingers import tap
from tests.browser.playing import INSTANT
from tests.browser.tables import dialog, press_button
from tests.clients import start
from tests.games.stored import roll_twice
from tests.staff import sign_up

# Stored directly, since a game with known seeds is the same every time.
STORE = """
from tests.games.stored import Guest, Stored
print(Stored(Guest("Åse"), Guest("<i>Bo"), variant="twist5", public=False).play().key)
"""
STORE_TEAMS_AND_CALLED = """
from tests.games.stored import Guest, Stored
six = [Guest(name) for name in ("Al", "Bea", "Col", "Dee", "Eve", "Flo")]
teams = Stored(*six, variant="popular6", house_rules=["two_pieces", "three_tries", "teams"])
print(teams.change(0, colour="purple").change(5, colour="red").play().key)
called = Stored(*six[:2]).play(150)
while called.head.roll is None:
    called.play(1)
print(called.call("timer").key)
"""


@pytest.fixture(scope="module")
def game(server):
    return server.manage("shell", "-v0", "-c", STORE).strip()


@pytest.fixture
def moments(game, visit):
    return visit().get(f"games/{game}/replay")["moments"]


def open_replay(browse, game, fragment="", **options):
    page = browse(settings=INSTANT, **options)
    page.goto(f"/games/{game}/{fragment}")
    expect(page.locator(".mistake")).to_have_count(3)
    return page


def expect_turn(page, turn):
    expect(page.locator("#turn-number")).to_contain_text(f"Turn {turn} of")


def captures(moments):
    return [n for n, each in enumerate(moments) if (each["last"] or {}).get("captures") is not None]


def test_the_buttons_and_the_keys_step_and_jump_between_captures(browse, game, moments):
    page, (first, second, *_) = open_replay(browse, game), captures(moments)
    expect(page.locator("#caption")).to_have_text("The game begins.")
    expect(page.get_by_role("button", name="Previous turn")).to_be_disabled()
    for key, turn in [
        ("ArrowLeft", 0),
        ("ArrowRight", 1),
        ("Shift+ArrowRight", first),
        ("Shift+ArrowRight", second),
        ("Shift+ArrowLeft", first),
    ]:
        page.keyboard.press(key)
        expect_turn(page, turn)
    expect(page.locator("#caption")).to_contain_text(re.compile("captured .?(Åse|<i>Bo)"))
    for button, turn in [
        ("Next capture", second),
        ("Next turn", second + 1),
        ("Previous capture", second),
        ("Previous turn", second - 1),
    ]:
        press_button(page, button)
        expect_turn(page, turn)
    for key, turn in [("End", len(moments) - 1), ("Home", 0)]:
        page.keyboard.press(key)
        expect_turn(page, turn)


def test_it_plays_by_itself_until_paused_or_over(browse, game, moments):
    end = len(moments) - 1
    page = open_replay(browse, game, f"#turn-{end - 3}")
    page.keyboard.press("Space")
    expect_turn(page, end)
    press_button(page, "Play the replay")
    press_button(page, "Pause")
    expect(page.locator("#play")).to_have_accessible_name("Play the replay")
    assert int(page.locator("#scrubber").input_value()) < end - 3


def test_below_the_replay_space_scrolls_the_page(browse, game):
    page = open_replay(browse, game, phone=True)
    page.locator("#review").evaluate("(review) => review.scrollIntoView()")
    top = page.evaluate("scrollY")
    page.keyboard.press("Space")
    expect(page.locator("#review-title")).not_to_be_in_viewport()
    assert page.evaluate("scrollY") > top
    expect_turn(page, 0)


def test_a_finger_scrubs_on_the_slider_and_on_the_chart(browse, game, moments):
    page, end = open_replay(browse, game, phone=True), len(moments) - 1
    for part in ("#board", "#play", "#scrubber"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    slider = page.locator("#scrubber")
    slider.tap(position={"x": slider.bounding_box()["width"] - 2, "y": 18})
    expect_turn(page, end)
    assert sorted(page.locator(".chance").all_inner_texts()) == ["0%", "100%"]
    page.locator("#chances").tap()
    expect(slider).not_to_have_value(str(end))
    assert int(slider.input_value()) == pytest.approx(end / 2, abs=2)

    page.set_viewport_size({"width": 640, "height": 360})
    assert page.locator("#board").bounding_box()["width"] > 260
    assert page.evaluate("document.documentElement.scrollWidth") == 640


def test_a_link_leads_to_its_turn(browse, game, moments):
    page = open_replay(browse, game, "#turn-99999")
    expect_turn(page, len(moments) - 1)
    page.locator("#scrubber").fill("17")
    expect(page).to_have_url(re.compile("#turn-17$"))
    press_button(page, "Link to this turn")
    link = dialog(page, "turn-link").get_by_role("textbox").input_value()
    friend = browse()
    friend.goto(link)
    expect_turn(friend, 17)


def test_a_switch_of_language_keeps_the_turn(browse, game):
    page = open_replay(browse, game)
    page.locator("#scrubber").fill("17")
    page.locator(".language-switcher summary").click()
    press_button(page, "Deutsch")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("#scrubber")).to_have_value("17")


def test_the_downloaded_record_holds(browse, game, moments):
    page = open_replay(browse, game)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    assert download.value.suggested_filename == f"ludo-{game}.json"
    record = verify.read(download.value.path())
    verify.verify(record)
    assert len(record.turns) == len(moments) - 1


def test_the_review_shows_luck_choices_and_the_costliest_moves(browse, game):
    page = open_replay(browse, game)
    review = page.visitor.get(f"games/{game}/review")
    winner = page.locator(".standing-name").first.inner_text()
    cause = {"dice": "the dice", "moves": "better moves"}[review["won"]["by"]]
    expect(page.locator(".review-headline")).to_have_text(re.compile(f"^{winner} .* to {cause}"))
    for card, seat in zip(page.locator(".luck li").all(), review["seats"], strict=True):
        account = seat["account"]
        expect(card).to_contain_text(f"The dice {'helped' if account['dice'] > 0 else 'hurt'}")
        card.get_by_text("How it adds up").click()
        *parts, end = (int(text.strip("%")) for text in card.locator("dd").all_inner_texts())
        assert sum(parts) == end == 100 * account["end"]
        assert parts == [pytest.approx(100 * account[n], abs=1) for n in ("start", "dice", "moves")]
    titles = page.locator(".mistake h4")
    expect(titles).to_contain_text([f"Turn {each['turn']}:" for each in review["mistakes"]])
    page.get_by_role("radio", name="<i>Bo").check()
    own = review["seats"][1]["mistakes"]
    expect(titles).to_contain_text([f"Turn {each['turn']}:" for each in own])
    press_button(page.locator(".mistake").first, "Show in the replay")
    expect_turn(page, own[0]["turn"])
    expect(page.locator("#board")).to_be_in_viewport()


def test_a_mistake_is_explained_and_can_be_tried_again(browse, game):
    page = open_replay(browse, game, phone=True)
    first, second, _ = page.visitor.get(f"games/{game}/review")["mistakes"]
    card, practice = page.locator(".mistake").first, dialog(page, "practice")
    why, verdict = card.locator("dd.why").inner_text(), practice.locator(".pick-verdict")
    assert why.startswith("It ") == bool(first["reasons"])
    assert not re.search(r"step \d", page.locator("main").inner_text())

    tap(card.get_by_role("button", name="Try it again"))
    expect(practice.locator(".pick-choice")).to_have_count(len(first["moves"]))
    tap(practice.locator(f".pick-choice[data-origin='{first['played']['origin']}']"))
    expect(verdict).to_contain_text("That's the move from the game.")
    expect(verdict).to_contain_text(f"There is a better move. {why}")
    tap(practice.get_by_role("button", name="Try another move"))
    better = f".piece[data-seat='{first['moved']}'][data-step='{first['better']['origin']}']"
    tap(practice.locator(better).first)
    expect(verdict).to_contain_text("That's the best move!")
    expect(verdict).to_be_focused()

    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(practice.locator(".practice-question")).to_contain_text(f"Turn {second['turn']}:")
    origins = [move["origin"] for move in second["moves"]]
    page.keyboard.press("abcd"[origins.index(second["better"]["origin"])])
    expect(verdict).to_contain_text("That's the best move!")
    page.keyboard.press("Escape")
    expect(practice).to_be_hidden()
    expect_turn(page, 0)


@pytest.fixture(scope="module")
def teams_and_called(server):
    return server.manage("shell", "-v0", "-c", STORE_TEAMS_AND_CALLED).split()


def expect_every_roll_to_match(page, record):
    press_button(page, "Check the dice")
    expect(page.locator(".verdict")).to_have_text("The rolls in the record match its seeds.")
    expect(page.locator(".points")).to_contain_text(f"All {len(record['turns'])} rolls")


def test_six_in_teams_are_replayed_and_reviewed_as_teams(browse, teams_and_called):
    page, key = browse(settings=INSTANT, phone=True), teams_and_called[0]
    record, replay = (page.visitor.get(f"games/{key}{route}") for route in ("", "/replay"))
    page.goto(f"/games/{key}/#turn-99999")
    expect(page.locator("#board .piece[data-seat='0'][data-colour='5']")).to_have_count(2)
    expect(page.locator(".luck h3")).to_have_text(["AlDee", "BeaEve", "ColFlo"])
    assert sorted(page.locator(".chance").all_inner_texts()) == ["0%", "0%", "100%"]
    winners = " and ".join(seat["name"] for seat in record["seats"] if seat["place"] == 1)
    expect(page.locator(".review-headline")).to_contain_text(f"The team of {winners}")

    turn, last = next(
        (turn, each["last"])
        for turn, each in enumerate(replay["moments"])
        if turn and {"moved", "target"} <= each["last"].keys()
    )
    page.locator("#scrubber").fill(str(turn))
    name, partner = (record["seats"][last[whose]]["name"] for whose in ("seat", "moved"))
    expect(page.locator("#caption")).to_contain_text(re.compile(f"{name} .* for {partner}"))
    expect_every_roll_to_match(page, record)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_time_limit_is_no_departure_and_its_discarded_roll_is_checked(browse, teams_and_called):
    key = teams_and_called[1]
    page = open_replay(browse, key, "#turn-99999")
    expect(page.locator("#caption")).to_have_text("Time is up.")
    expect(page.locator(".review-headline")).to_contain_text("was ahead when the game was stopped")
    card = page.locator(".luck li").first
    card.get_by_text("How it adds up").click()
    assert card.locator("dt").all_inner_texts()[1:-1] == ["The dice", "The moves", "Stopped early"]
    *parts, end = (int(text.strip("%")) for text in card.locator("dd").all_inner_texts())
    assert sum(parts) == end
    expect_every_roll_to_match(page, page.visitor.get(f"games/{key}"))


def test_a_review_that_does_not_arrive_leaves_the_replay_and_can_be_tried_again(browse, game):
    page = browse()
    page.route("**/review?*", lambda route: route.abort(), times=1)
    page.goto(f"/games/{game}/")
    expect(page.locator("#review").get_by_role("alert")).to_contain_text("can't reach the site")
    press_button(page, "Next turn")
    press_button(page, "Try again")
    expect(page.locator(".mistake")).to_have_count(3)
    expect_turn(page, 1)


def test_from_my_games_to_a_replay_and_on_to_the_opponents_profile(browse, visit):
    me, rival = sign_up(visit(), "Replay Winner"), sign_up(visit(), "Replay Rival")
    sockets = roll_twice(start(me, rival, private=False))
    next(each for each in sockets if each.visitor is rival).send("resign")
    sockets[0].status("over")

    page = browse(phone=True)
    me.lend_cookies(page, me.url)
    page.goto("/me/games/")
    page.locator(".history").get_by_role("link").click()
    expect(page.locator(".standings .gain")).to_have_text(["Rating +69", "Rating -37"])
    page.get_by_role("link", name="Replay Rival").click()
    expect(page.locator(".head-to-head dd")).to_have_text(["1", "0"])
    press_button(page, "Challenge and more")
    expect(page.get_by_role("dialog")).to_contain_text("Replay Rival")


def test_a_game_with_no_roll_has_no_luck_and_no_dice_to_check(browse, visit):
    red, _ = start(visit("Ann"), visit("Bo"))
    red.send("resign")
    page = browse()
    page.goto(f"/games/{red.status('over')['game']}/")
    too_short = "This game was too short for luck or skill to show."
    expect(page.locator("#review-report")).to_have_text(too_short)
    press_button(page, "Check the dice")
    expect(page.locator(".points")).to_contain_text("Nobody rolled in this game.")
    expect(page.get_by_role("table")).to_have_count(0)
