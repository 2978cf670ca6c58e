"""A host makes the site their own on a phone, and a visitor comes in by invitation."""

import re

from playwright.sync_api import expect

from tests.browser.finding import button, give_name, go, table_code
from tests.browser.tables import begin_game
from tests.staff import create_superuser, sign_in


def test_the_hosts_choices_reach_an_open_table_and_an_invited_visitor(start_server, browse, visit):
    site = start_server()
    create_superuser(site)
    player, visitor = browse("Åse", at=site), browse(at=site, phone=True)
    begin_game([player], [visit("Bo", site)])
    expect(player.locator("#chat-text")).to_be_visible()

    host, staff = browse(at=site, phone=True), sign_in(visit(at=site))
    staff.lend_cookies(host, site.url)
    host.goto("/admin/site/")
    host.get_by_role("textbox", name="Name").fill("Hill School")
    host.get_by_label("Welcome line").fill("Welcome, 5B!")
    host.get_by_role("radio", name="Book").check()
    host.get_by_label("Accent colour").fill("#0a7d55")
    for game in ("Classic", "Popular", "Twist 7×7"):
        host.get_by_role("checkbox", name=game).uncheck()
    host.get_by_role("combobox", name="Default game").select_option("german")
    host.get_by_label("Off, reactions too").check()
    host.get_by_label("People can sign up").uncheck()
    host.get_by_label("By invitation only").check()
    host.get_by_label("House rules").fill("Be kind.\nLose well.")
    button(host, "Save").click()
    expect(host.get_by_text("Saved.")).to_be_visible()
    expect(player.locator("#chat-text")).to_be_hidden()

    go(visitor, "/")
    expect(visitor.get_by_text("Welcome, 5B!")).to_be_visible()
    expect(visitor.locator("body")).not_to_contain_text(
        re.compile("beta", re.I), use_inner_text=True
    )
    code = re.search(r"\w{4}-\w{4}-\w{4}", site.manage("beta", "codes"))[0]
    visitor.get_by_label("Your invitation code").fill(code.lower())
    button(visitor, "Enter").click()
    expect(visitor.get_by_text("You're in. Welcome!")).to_be_visible()
    expect(visitor.locator(".features h2")).to_contain_text(["German", "Twist"])
    expect(visitor.locator("a[href*=signup], .features [href*=classic]")).to_have_count(0)

    button(visitor, "Play with friends").click()
    give_name(visitor, "Cy")
    state = staff.watch(table_code(visitor)).state
    assert (state["variant"], state["chat"]) == ("german", "off")
