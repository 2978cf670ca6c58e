"""Finding things on the site's pages by what a person would call them."""

import re

from playwright.sync_api import expect

TABLE = re.compile(r"/t/(\w+)/$")


def go(page, path):
    """Open a page and wait until its scripts have taken over."""
    page.goto(path)
    page.wait_for_selector("html[data-started]")
    return page


def enter_lobby(page):
    expect(go(page, "/lobby/").locator("#connection")).to_have_text("Connected")
    return page


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def dialog(page, name):
    return page.locator(f"dialog[data-dialog={name}]")


def pick(within, group, choice):
    within.get_by_role("group", name=group, exact=True).get_by_label(choice, exact=True).check()


def pick_game(form, name):
    """A game by its picture and, for a name such as "Twist 7×7", its board."""
    family, *size = name.split()
    form.get_by_role("group", name="Which Ludo do you play?").get_by_label(family).check()
    if size:
        pick(form, "Board", name)


def give_name(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Let's play").click()


def table_code(page):
    """The code of the table at which the page arrives."""
    page.wait_for_url(TABLE)
    return TABLE.search(page.url)[1]


def open_card(within, other):
    """Tap the name of the player behind the `other` page."""
    within.locator(f"button[data-person='{other.visitor.id}']").first.click()
    return dialog(getattr(within, "page", within), "player")
