"""Playing a game in a page the way a person does: with the mouse, or with the keyboard."""

from playwright.sync_api import expect

MOST_ACTIONS = 5000
GLANCE = """async (since) => {
    const giveUp = performance.now() + 30000;
    let game;
    while (!((game = document.querySelector(".game"))?.dataset.seq >= since)) {
        if (performance.now() > giveUp) throw new Error(`action ${since} never came`);
        await new Promise((resolve) => setTimeout(resolve, 4));
    }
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
        for page in pages:
            seen = glance(page, seq)
            seq = seen["seq"]
            if done(page, seen):
                return page
            assert seen["phase"] != "over", "the game ended first"
            if seen["phase"] != "wait":
                act(page, seen)
                break
        seq += 1
    raise AssertionError("the game never got there")


def play_to_the_end(*pages, act=click):
    play_until(pages, lambda page, seen: seen["phase"] == "over", act)
    for page in pages:
        expect(page.locator(".game")).to_have_attribute("data-phase", "over")


def play_until_phase(phase, *pages, act=click):
    """Play until one of the pages must "roll" or "move", and return it."""
    return play_until(pages, lambda page, seen: seen["phase"] == phase, act)
