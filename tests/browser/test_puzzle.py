"""The daily puzzle, from the front page's card to playing on."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from games.puzzles.days import number_for
from games.puzzles.puzzle import shipped
from games.rules import VARIANTS
from tests.browser.finding import button, go
from tests.browser.fingers import double_tap, tap
from tests.browser.playing import INSTANT, glance, play_until, press


def at_noon():
    """A time zone in which the day can't end during a test, and the date there."""
    now = datetime.now(UTC)
    return f"Etc/GMT{now.hour - 12:+}", now.date()


def puzzle_of(day):
    return shipped()[number_for(day, VARIANTS)]


def choice(page, origin):
    return page.locator(f".pick-choice[data-origin='{origin}']")


def test_a_newcomer_finds_the_move_shares_it_and_goes_back_a_day(browse):
    zone, today = at_noon()
    page = browse(phone=True, timezone_id=zone, permissions=["clipboard-read", "clipboard-write"])
    puzzle, verdict = puzzle_of(today), page.locator(".pick-verdict")
    go(page, "/").get_by_role("link", name="Daily puzzle").click()
    expect(page.locator(".pick-choice")).to_have_count(len(puzzle.chances))
    expect(page.locator(".board")).to_be_in_viewport(ratio=1)
    expect(page.locator("main")).not_to_contain_text("%")
    second_tab = go(page.context.new_page(), "/puzzle/")
    choice(second_tab, puzzle.best).wait_for()

    page.bring_to_front()
    double_tap(page.locator(f".halo[data-origin='{puzzle.best}']"))
    expect(verdict).to_contain_text("That's the best move!")
    expect(verdict).to_contain_text(": It ")
    shown = page.locator(".puzzle-chances strong").all_inner_texts()
    for text, each in zip(shown, puzzle.chances, strict=True):
        assert abs(int(text.rstrip("%")) - 100 * each.chance) < 0.501
    expect(page.locator("#puzzle-streak")).to_have_text("Streak: 1 day")

    tap(button(page, "Share"))
    expect(page.get_by_text("Link copied.")).to_be_visible()
    said, link = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert said == f"Ludo puzzle, {today.day} {today:%B %Y}: I found the best move. Can you?"
    assert link.endswith(f"/puzzle/{today}/")

    tap(choice(second_tab, puzzle.chances[-1].origin))
    expect(second_tab.locator(".pick-verdict")).to_contain_text("That's the best move!")

    yesterday = today - timedelta(1)
    page.locator(f"[data-day='{yesterday}']").click()
    tap(choice(page, puzzle_of(yesterday).chances[-1].origin))
    expect(verdict).to_contain_text("The best move is ")
    page.reload()
    expect(page.locator(".pick-choice").last).to_contain_text("Your answer")
    expect(page.locator(f"[data-day='{yesterday}']")).to_contain_text("Best move missed")
    expect(page.locator(f"[data-day='{today}']")).to_contain_text("Best move found")

    card = go(page, "/").locator("#daily-puzzle")
    expect(card.get_by_text("A new one comes tomorrow")).to_be_visible()
    expect(card.get_by_text("Streak: 1 day")).to_be_visible()


def test_an_answer_that_was_lost_can_be_given_again_and_played_on_from(browse):
    zone, today = at_noon()
    page, puzzle = browse(settings=INSTANT, timezone_id=zone), puzzle_of(today)
    worst = puzzle.chances[-1].origin
    choice(go(page, "/puzzle/"), worst).wait_for()
    page.route("**/api/v1/puzzles/*", lambda route: route.abort())
    choice(page, worst).click()
    expect(page.locator(".toast")).to_be_visible()
    page.unroute("**/api/v1/puzzles/*")
    expect(page.locator(".pick-choices[aria-busy]")).to_have_count(0)

    origins = [move.origin for move in puzzle.position.moves(puzzle.roll)]
    page.keyboard.press("abcd"[origins.index(worst)])
    expect(page.locator(".pick-verdict")).to_be_focused()
    page.keyboard.press("abcd"[origins.index(puzzle.best)])
    expect(page.locator(".pick-choice.best")).to_have_attribute("aria-pressed", "true")

    button(page, "Play on from here").press("Enter")
    page.wait_for_url("/play/?game=*")
    glance(page)
    key = "ludo:game:" + page.url.partition("=")[2]
    game = page.evaluate("(key) => JSON.parse(localStorage[key])", key)
    assert game["position"] == puzzle.solution()["chances"][0]["position"]
    assert [each["seat"] for each in game["seats"] if not each["level"]] == [puzzle.position.turn]
    play_until([page], lambda page, seen: seen["seq"] >= 2 or seen["phase"] == "over", press)
