"""The table page, fed by a game on the device."""

import re

import pytest
from playwright.sync_api import expect

from games.rules import VARIANTS, Position
from games.rules.options import player_counts, rule_sets
from tests.browser.local_games import IS_SENT, kept_games, open_local_game
from tests.browser.playing import INSTANT
from tests.browser.tables import (
    choose_from_menu,
    dialog,
    more_after_the_game,
    press_button,
    prompt,
    set_hidden,
)

ALONE = {"computers": ["hard"], "colours": [0, 2]}
MIDDLE_GAME = {
    "start": "classic x,x,3,10/-/x,x,x,5/- r 0",
    "dice": {0: [2, 4, 1], 2: [3, 1, 2]},
}
FILL_STORAGE = """() => {
    for (let size = 2 ** 22, n = 0; size >= 1; ) {
        try {
            localStorage.setItem(`filler ${n++}`, "x".repeat(size));
        } catch {
            size /= 2;
        }
    }
}"""
# Each game is opened, played for a while, stopped, and read back as a reload would.
PLAY_EACH = """async (everyOptions) => {
    const { newGame, forgetGame } = await import("/static/js/offline/kept-games.js");
    const { LocalLine } = await import("/static/js/offline/local-line.js");
    const { offline } = JSON.parse(document.getElementById("table-boot").textContent);
    const run = (id) => new Promise((resolve, reject) => {
        const line = new LocalLine(id, offline);
        line.on("status", ({ error }) => error && reject(new Error(error.message)));
        line.on("state", (state) => {
            const { status, seq, roll, moves, turn, seats } = state;
            if (status === "over") resolve(state), line.close();
            else if (seq >= 12) line.send({ type: "call", accept: true });
            else if (seats.find(({ seat }) => seat === turn).level) return;
            else line.send({ type: roll ? "move" : "roll", seq, origin: moves[0]?.origin });
        });
    });
    const ends = [];
    for (const options of everyOptions) {
        const { id } = newGame(options);
        ends.push([await run(id), await run(id)]);
        forgetGame(id);
    }
    return ends;
}"""


def at(page, seq, phase):
    expect(page.locator(f".game[data-seq='{seq}'][data-phase={phase}]")).to_be_visible()


def moves(page):
    return page.locator(".moves li")


def test_a_move_is_taken_back_and_every_roll_comes_again(browse):
    page = browse("Åse", settings=INSTANT)
    sockets = []
    page.on("websocket", sockets.append)
    open_local_game(page, MIDDLE_GAME, **ALONE)
    undo = page.get_by_role("button", name="Take back")
    expect(undo).to_be_disabled()
    page.keyboard.press("Space")
    at(page, 1, "move")
    page.keyboard.press("h")
    expect(page.locator(".choice.suggested")).to_have_count(1)
    page.keyboard.press("1")
    at(page, 4, "roll")
    page.keyboard.press("Space")
    at(page, 5, "move")
    expect(moves(page)).to_have_count(2)

    undo.click()
    at(page, 1, "move")
    expect(page.locator(".announcer")).to_contain_text("The move was taken back.")
    expect(moves(page)).to_have_count(0)
    expect(undo).to_be_disabled()

    page.reload()
    at(page, 1, "move")
    page.keyboard.press("2")
    at(page, 4, "roll")
    page.keyboard.press("Space")
    at(page, 5, "move")
    [game] = kept_games(page)
    played = [(turn["seat"], turn["roll"], turn["origin"]) for turn in game["turns"]]
    assert (played, game["roll"]) == ([(0, 2, 10), (2, 3, 5)], 4)
    assert [socket.url for socket in sockets if "/tables/" in socket.url] == []


def test_two_tabs_play_one_game_to_its_end_and_the_wins_go_on(browse):
    first = browse("Åse", settings=INSTANT)
    ending = {"start": "classic 50,56,56,56/-/x,x,x,5/- r 0", "dice": {0: [2, 4], 2: [3]}}
    open_local_game(first, ending, **ALONE)
    second = first.context.new_page()
    second.goto(first.url)
    at(second, 0, "roll")
    for seq, phase, page in (
        (0, "roll", first),
        (1, "move", second),
        (4, "roll", second),
        (5, "move", first),
    ):
        at(first, seq, phase)
        at(second, seq, phase)
        page.keyboard.press("Space")
    for page in (first, second):
        expect(page.locator("#result-title")).to_have_text("You won!")
    [game] = kept_games(first)
    assert [turn["seat"] for turn in game["turns"]] == [0, 2, 0]
    second.wait_for_function(IS_SENT)
    more = more_after_the_game(second)
    expect(more).to_contain_text("Replay and review")
    expect(more).not_to_contain_text("Check the dice")

    press_button(first.locator("#result"), "Play again")
    expect(first).not_to_have_url(second.url)
    [again] = [each for each in kept_games(first) if each["id"] in first.url]
    assert [(seat["level"], seat["wins"]) for seat in again["seats"]] == [(None, 1), ("hard", 0)]
    at(second, 6, "over")


def test_on_one_screen_a_partner_resigns_and_time_runs_only_in_view(browse):
    page = browse("Åse", settings=INSTANT, phone=True)
    page.clock.install()
    options = {"house_rules": ["teams"], "colours": [0, 1, 2, 3], "minutes": 60}
    open_local_game(page, local_names=["Bo", "Cy", "Di"], **options)
    choose_from_menu(page, "Resign")
    press_button(dialog(page, "resign"), "Cy")
    expect(page.locator(".status-note")).to_contain_text("A computer plays on for the team.")

    set_hidden(page, True)
    page.clock.fast_forward("02:00:00")
    set_hidden(page, False)
    page.clock.fast_forward("30:00")
    page.reload()
    expect(page.locator("#time-left bdi")).to_contain_text(re.compile(r"^(2\d|30):"))
    page.clock.fast_forward("30:00")
    expect(page.locator(".result-called")).to_contain_text("Time was up.")
    page.reload()
    expect(page.locator(".result-called")).to_contain_text("Time was up.")


@pytest.mark.parametrize("storage", ["full", "blocked"])
def test_a_game_that_cannot_be_kept_plays_and_says_so(browse, storage):
    page = browse("Åse", settings=INSTANT, phone=True)
    if storage == "blocked":
        page.add_init_script("""Object.defineProperty(window, "localStorage", {
            get() { throw new DOMException("Access is denied", "SecurityError"); },
        })""")
    page.goto("/contact/")
    if storage == "full":
        page.evaluate(FILL_STORAGE)
    open_local_game(page, MIDDLE_GAME, **ALONE)
    expect(prompt(page, "not-kept")).to_contain_text("This browser can't keep the game.")
    page.keyboard.press("Space")
    at(page, 1, "move")
    page.reload()
    at(page, 1, "move")
    page.locator("#menu-button").click()
    expect(dialog(page, "table-menu")).to_contain_text("Resign")
    expect(dialog(page, "table-menu")).not_to_contain_text("Finish this game later")


def test_every_game_and_house_rule_gives_the_frames_that_the_server_does(browse, visit):
    page = browse("Åse", settings=INSTANT)
    page.goto("/play/?game=gone")
    expect(dialog(page, "no-such-game")).to_contain_text("This one isn't here.")
    every_options = [
        {
            "variant": variant,
            "house_rules": sorted(rules),
            "players": players,
            "computers": (["hard", "medium", "easy"] * 2)[: players - 1],
        }
        for variant in VARIANTS
        for index, rules in enumerate(each for each in rule_sets(variant) if len(each) <= 1)
        for counts in [player_counts(variant, rules)]
        for players in [counts[index % len(counts)]]
    ]
    host = visit("Bo")
    online = host.sit(host.open_table(players=2, computers=["easy"])).state
    ends = page.evaluate(PLAY_EACH, every_options)
    for options, (end, reread) in zip(every_options, ends, strict=True):
        assert online.keys() - end.keys() == set()
        assert end["seats"][0].keys() == online["seats"][0].keys()
        assert [seat["seat"] for seat in end["seats"]] == list(
            Position.parse(end["position"]).seats
        )
        assert (end["variant"], sorted(end["house_rules"])) == (
            options["variant"],
            options["house_rules"],
        )
        assert reread == {**end, "revision": reread["revision"]}
