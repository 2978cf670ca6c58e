"""How long a quick game against the computer lasts: `python -m tests.bench.quick_game`.

The player has automatic rolls and forced moves and fast animation, and takes a second over each
real choice. The computer pauses as it does on a live site. All the games run at once.
"""

import tempfile

from playwright.sync_api import sync_playwright

from tests.chromium import CHROMIUM
from tests.clients import Visitor
from tests.servers import Server

VARIANTS = ("classic", "twist5", "twist7")
GAMES_EACH = 3
LONGEST_MS = 15 * 60_000
PLAYER = """() => {
    let thinkingAbout;
    const watching = setInterval(() => {
        const game = document.querySelector(".game");
        if (game?.dataset.phase === "over") {
            window.seconds = performance.now() / 1000;
            clearInterval(watching);
        }
        const choices = [...document.querySelectorAll(".choice")];
        if (choices.length < 2 || thinkingAbout === game.dataset.seq) return;
        thinkingAbout = game.dataset.seq;
        const capture = choices.find((choice) => choice.textContent.includes("Capture"));
        setTimeout(() => (capture ?? choices.at(-1)).click(), 1000);
    }, 50);
}"""


def start_game(browser, server, variant):
    visitor = Visitor(server, "Player")
    visitor.call("PATCH", "me/settings", speed="fast", auto_roll=True, auto_move=True, sound=False)
    options = {"players": 2, "computers": ["medium"], "house_rules": ["quick"]}
    code = visitor.open_table(variant=variant, **options)
    page = browser.new_page(viewport={"width": 360, "height": 640})
    visitor.lend_cookies(page, server.url)
    visitor.close()
    page.goto(f"{server.url}/t/{code}/")
    page.evaluate(PLAYER)
    return page


def seconds_taken(page):
    over = page.wait_for_function("() => window.seconds", polling=1000, timeout=LONGEST_MS)
    return round(over.json_value())


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(folder, LUDO_PACE="1", LUDO_RATE_LIMITS="on").start()
        try:
            browser = playwright.chromium.launch(executable_path=CHROMIUM)
            games = {
                variant: [start_game(browser, server, variant) for _ in range(GAMES_EACH)]
                for variant in VARIANTS
            }
            for variant, pages in games.items():
                print(variant, sorted(map(seconds_taken, pages)), "seconds", flush=True)
        finally:
            server.stop()


if __name__ == "__main__":
    main()
