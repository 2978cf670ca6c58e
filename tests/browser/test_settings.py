from playwright.sync_api import expect

from tests.browser.finding import button, dialog, go
from tests.servers import wait_until


def test_settings_apply_at_once_and_stay_with_a_visitor_who_has_no_name(browse):
    page = go(browse(color_scheme="light"), "/")
    button(page, "Settings").click()
    form = dialog(page, "settings")
    form.get_by_label("Dark").check()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")

    form.get_by_label("Fast").check()
    form.get_by_label("Nobody").check()
    form.get_by_label("Blue").check()
    for switch in form.get_by_role("switch").all():
        switch.click()
    chosen = {
        "theme": "dark",
        "speed": "fast",
        "challenges": "nobody",
        "colour": "blue",
        "sound": False,
        "auto_roll": True,
        "auto_move": False,
        "vibrate": False,
        "arrows": False,
        "shortcuts": False,
        "chat": False,
        "tips": False,
        "tips_seen": [],
        **dict.fromkeys(["avatar", "options", "quick_play"]),
        **{
            f"{way}_options": None
            for way in ("public", "friends", "computer", "screen", "challenge")
        },
    }
    wait_until(lambda: page.request.get("/api/v1/me/settings").json() == chosen)

    go(page, "/lobby/")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    button(page, "Settings").click()
    expect(form.get_by_role("switch", name="Roll for me")).to_be_checked()
    page.keyboard.press("Escape")
    expect(button(page, "Settings")).to_be_focused()


def test_a_guest_can_change_their_name_from_the_menu(browse):
    page = go(browse("Ana"), "/")
    page.locator("#site-menu summary").click()
    button(page, "Change my name").click()
    page.get_by_label("Your name").fill("<b>Anna</b>")
    button(page, "Save").click()
    expect(page.locator("#my-name")).to_have_text("<b>Anna</b>")
