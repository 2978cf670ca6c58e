"""Getting pages to a table, and finding the parts of the table page."""

from playwright.sync_api import expect

SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def dialog(page, name):
    return page.locator(f"[data-dialog={name}]")


def prompt(page, name):
    return page.locator(f"[data-prompt={name}]")


def press_button(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def choose_from_menu(page, name):
    page.locator("#menu-button").click()
    press_button(dialog(page, "table-menu"), name)


def more_after_the_game(page):
    """What the result keeps behind "More"."""
    press_button(page.locator("#result"), "More")
    return dialog(page, "result-more")


def give_name(page, name):
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")


def set_hidden(page, hidden):
    """Headless pages are always visible, so switching apps is acted out."""
    page.evaluate(SET_HIDDEN, hidden)


def stop_the_clock(page):
    """From now on the page's timers run only when told to. Its clock must be installed."""
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 3600)
    page.clock.run_for(1)


def host_a_table(page, **options):
    """Open a table, by default private and untimed, and wait in its waiting room."""
    code = page.visitor.open_table(**{"private": True, "turn_seconds": None, **options})
    page.goto(f"/t/{code}/")
    expect(page.locator(".chairs")).to_be_visible()
    return code


def begin_game(pages, visitors=(), **options):
    """Start a game of pages and protocol clients. Gives its code, then the clients' sockets."""
    options = {"private": True, "turn_seconds": None, **options}
    code = pages[0].visitor.open_table(players=len(pages) + len(visitors), **options)
    for page in pages:
        page.goto(f"/t/{code}/")
    sockets = [visitor.sit(code) for visitor in visitors]
    for socket in sockets:
        socket.ready()
    for socket in sockets:
        socket.status("playing")
    for page in pages:
        expect(page.locator(".game")).to_be_visible()
    return code, *sockets


def seat_of(page, state):
    return next(seat for seat in state["seats"] if seat["player"] == page.visitor.id)
