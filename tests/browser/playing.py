"""Playing a game in a page the way a person does: with the mouse, or with the keyboard."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

INSTANT = {"speed": "instant", "sound": False, "tips": False}
MOST_ACTIONS = 5000
GLANCE = """async (since) => {
    const game = await new Promise((resolve, reject) => {
        const look = () => {
            const game = document.querySelector(".game");
            if (!(game?.dataset.seq >= since)) return;
            changes.disconnect();
            resolve(game);
        };
        const changes = new MutationObserver(look);
        changes.observe(document, {subtree: true, childList: true, attributeFilter: ["data-seq"]});
        AbortSignal.timeout(30000).onabort = () => reject(new Error(`no action ${since}`));
        look();
    });
    const middle = (element) => {
        const box = element?.getBoundingClientRect();
        return box && [box.x + box.width / 2, box.y + box.height / 2];
    };
    const halos = [...game.querySelectorAll(".halo")];
    const leading = halos.sort((a, b) => b.dataset.origin - a.dataset.origin)[0];
    return {
        phase: game.dataset.phase,
        seq: Number(game.dataset.seq),
        target: middle(leading ?? game.querySelector(".roll")),
        choices: game.querySelectorAll(".choice").length,
    };
}"""


def sit_down(host, *others, **options):
    """Start a private game between these pages, and return its code."""
    seats = 1 + len([*others, *options.get("computers", ()), *options.get("local_names", ())])
    options = {"players": seats, "private": True, "turn_seconds": None, **options}
    code = host.visitor.open_table(**options)
    for page in (host, *others):
        page.goto(f"/t/{code}/")
    for page in (host, *others):
        glance(page)
    return code


def stop_the_clock(page, at=None):
    """From the next load on, the page's time passes only through `page.clock.run_for`."""
    at = at or datetime.now(UTC)
    page.clock.install(time=at - timedelta(minutes=5))
    page.clock.pause_at(at)


def glance(page, since=0):
    """What the page shows once it has reached action `since`: phase is roll, move, wait or over."""
    return page.evaluate(GLANCE, since)


def click(page, seen):
    """Click the roll button, or the leading movable piece on the board."""
    page.mouse.click(*seen["target"])


def press(page, seen):
    """The same by keyboard."""
    page.keyboard.press("Space" if seen["phase"] == "roll" else str(seen["choices"]))


def play_until(pages, done, act=click):
    """Take every turn that falls to these pages until `done(page, seen)`, and return that page."""
    seq = 0
    for _ in range(MOST_ACTIONS):
        seen_at = []
        for page in pages:
            seen = glance(page, seq)
            seen_at.append(seq := seen["seq"])
            if done(page, seen):
                return page
            assert seen["phase"] != "over", "the game ended first"
            if seen["phase"] != "wait":
                act(page, seen)
                break
        else:
            seq = seen_at[0]  # A computer may have handed on to a page that was looked at before.
        seq += 1
    raise AssertionError("the game never got there")


def play_to_the_end(*pages, act=click):
    play_until(pages, lambda page, seen: seen["phase"] == "over", act)
    for page in pages:
        expect(page.locator(".game")).to_have_attribute("data-phase", "over")


def play_until_phase(phase, *pages, act=click):
    """Play until one of the pages must "roll" or "move", and return it."""
    return play_until(pages, lambda page, seen: seen["phase"] == phase, act)
