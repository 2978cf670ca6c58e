"""The site with its server stopped: the service worker, and the front page that it keeps."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import HOME_NETWORK
from tests.browser.engines import choose_quick_twist, reported_errors
from tests.browser.finding import button, dialog, go, table_code
from tests.browser.local_games import IS_SENT
from tests.browser.playing import INSTANT, glance, play_to_the_end, play_until
from tests.browser.proxy import Proxy
from tests.browser.tables import choose_from_menu
from tests.servers import ROOT
from tests.staff import create_superuser, sign_in

SHORT_GAME = {"variant": "twist5", "house_rules": ["quick"], "players": 2, "computers": ["hard"]}
MY_TURN = """
    const game = document.querySelector(".game");
    if (!(game?.dataset.seq > arguments[0]) || game.dataset.phase === "wait") return null;
    const choices = game.querySelectorAll(".choice").length;
    return {seq: Number(game.dataset.seq), phase: game.dataset.phase, choices};
"""
STORED = """async () => {
    const stored = {};
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const request of await cache.keys()) {
            const response = await cache.match(request);
            stored[request.url.replace(location.origin, "")] = await response.text();
        }
    }
    return stored;
}"""
EDITION = "/offline/edition.json"


@pytest.fixture(scope="module")
def shared_site(start_module_server):
    return start_module_server()


@pytest.fixture
def site(shared_site):
    """Running, though the test before may have stopped it."""
    return shared_site if shared_site.process.poll() is None else shared_site.start()


def keep(page, path="/"):
    """Visit a page, and stay until the site is on the device."""
    page.goto(path)
    page.wait_for_selector("html[data-site-kept]")
    return page


def play(window, until):
    """By keyboard. Gives the action that the game has come to."""
    seq = -1
    while not until(turn := window.wait_for(MY_TURN, seq)) and turn["phase"] != "over":
        seq = turn["seq"]
        if turn["phase"] == "roll":
            window.type(" ")
        elif turn["choices"] > 1:  # A new player's forced moves play themselves.
            window.type(str(turn["choices"]))
    return turn["seq"]


def test_a_game_is_played_with_the_server_stopped_and_has_its_replay_afterwards(window, site):
    window.open(site.url)
    window.see("html[data-site-kept]")
    start_url = window.run("return fetch('/manifest.webmanifest').then((app) => app.json())")
    window.open("about:blank")
    site.stop()

    window.open(site.url + start_url["start_url"])
    window.see("html[data-started] #offline-notice", "You are offline")
    window.click("#open-settings")
    window.click("dialog label", "Instant")
    window.click("dialog button", "Done")
    window.click(".features a", "Twist")
    window.see(".help-text h1", "Twist")
    window.click(".help-play a")
    window.see("html[data-started] #computer")
    window.click("[data-play=computer][data-choose]")
    choose_quick_twist(window, "Hard")
    reached = play(window, until=lambda turn: turn["seq"] >= 2 and turn["phase"] == "roll")

    window.open(site.url)
    window.click("#my-tables a", "Offline game")
    assert window.wait_for(MY_TURN, -1)["seq"] == reached
    play(window, until=lambda turn: False)
    window.see("#result .standings", "Hoot")

    window.open(site.url)
    window.see("html[data-started] #offline-notice")
    site.start()
    window.see("html[data-site-kept] [data-play=friends]")
    window.wait_for(f"return ({IS_SENT})()")
    window.open(f"{site.url}/me/games/")
    window.click("main a[href^='/games/']")
    window.see(".board")
    window.see("main", "Played offline")
    assert window.run("return JSON.parse(boot.textContent).settings.speed") == "instant"
    assert reported_errors(site) == []


def upgrade(site):
    """To a release in which every script has another name, and the old ones are gone."""
    script = site.folder / "changed/js/site/dom.js"
    script.parent.mkdir(parents=True)
    count = "document.documentElement.dataset.newModules ??= ''; "
    count += "document.documentElement.dataset.newModules += 'x';"
    script.write_text((ROOT / "static/js/site/dom.js").read_text() + count)
    site.stop()
    (site.folder / "static").unlink()
    site.environment["DJANGO_SETTINGS_MODULE"] = "tests.next_release_settings"
    site.start()


def test_a_new_release_takes_over_whole_and_leaves_a_game_under_way_alone(browse, start_server):
    site = start_server()
    settings = {**INSTANT, "computer_options": SHORT_GAME}
    game = keep(browse("Åse", at=site, settings=settings, service_workers="allow"))
    old = set(game.evaluate(STORED))
    site.stop()
    button(go(game, "/"), "Play the computer").click()
    game.wait_for_url("**/play/*")
    play_until([game], lambda page, seen: seen["seq"] >= 2 and seen["phase"] == "roll")
    reached = glance(game)["seq"]
    game.evaluate("window.neverReloaded = true")

    upgrade(site)
    front = keep(game.context.new_page())
    expect(front.locator("html")).to_have_attribute("data-new-modules", "x")
    new = {EDITION, *front.request.get(EDITION).json()["files"]}
    assert [url for url in old - new if "settings/dialog" in url]
    site.stop()
    game.context.new_cdp_session(game).send("Network.clearBrowserCache")

    # The game's page loads the rest of its own release, which no server has any more.
    choose_from_menu(game, "Settings")
    button(dialog(game, "settings"), "Done").click()
    assert game.evaluate("neverReloaded && !document.documentElement.dataset.newModules")
    game.close()

    go(front, "/").get_by_role("link", name="Offline game").click()
    front.wait_for_url("**/play/*")
    assert glance(front)["seq"] == reached
    expect(front.locator("html")).to_have_attribute("data-new-modules", "x")
    play_to_the_end(front)
    expect(front.locator("#result .standings")).to_contain_text("Åse")

    front.goto("about:blank")
    site.start()
    assert set(keep(front).evaluate(STORED)) == new


def test_the_front_page_follows_the_line_and_no_address_is_a_dead_end(browse, site):
    with closing(Proxy(site.port)) as line:
        page = keep(browse(at=line, phone=True, locale="de", service_workers="allow"))
        notice, friends = page.locator("#offline-notice"), page.locator("[data-play=friends]").first
        expect(notice).to_be_hidden()

        line.drop()
        page.evaluate("dispatchEvent(new Event('offline'))")
        expect(notice).to_be_visible()
        expect(friends).to_be_hidden()
        line.mend()
        page.evaluate("dispatchEvent(new Event('online'))")
        expect(friends).to_be_visible()

        # One bar of signal: nothing fails, and nothing arrives.
        line.freeze()
        page.locator("#computer .way-main").click()
        page.wait_for_url("**/play/*")
        glance(page)
        line.mend()
        line.drop()

        page.goto("/lobby/")
        page.locator("main a.primary").click()
        expect(page.locator("html")).to_have_attribute("lang", "de")
        page.locator("#my-tables button.way-more").click()
        page.locator("dialog .danger").click()
        expect(page.locator("#my-tables")).to_be_hidden()
        links = page.locator("a[href]:visible").evaluate_all("(all) => all.map((a) => a.pathname)")
        assert {link.split("/")[1] for link in links} == {"", "rules"}

        page.goto("/lobby/")
        expect(page.locator(".mishap")).to_be_visible()
        line.mend()
        page.evaluate("dispatchEvent(new Event('online'))")
        expect(page.locator("#connection")).to_have_text("Verbunden")


def test_a_game_whose_line_drops_is_carried_on_from_where_it_stood(browse, site):
    with closing(Proxy(site.port)) as line:
        settings = {**INSTANT, "computer_options": SHORT_GAME}
        page = keep(browse("Åse", at=line, settings=settings, service_workers="allow"))
        button(page, "Play the computer").click()
        code = table_code(page)
        play_until([page], lambda page, seen: seen["seq"] >= 4 and seen["phase"] == "roll")
        moves = page.locator(".moves li").all_text_contents()
        line.drop()
        button(dialog(page, "carry-on"), "Carry on offline").click()
        page.wait_for_url("**/play/*")
        assert glance(page)["phase"] == "roll"
        expect(page.locator(".moves li")).to_have_text(moves)

        choose_from_menu(page, "Resign")
        button(dialog(page, "resign"), "Resign").click()
        expect(page.locator("#result")).to_be_visible()
        line.mend()
        page.goto("/")
        page.wait_for_function(IS_SENT)
        assert page.request.get(f"/t/{code}/").status == 404
        page.goto("/me/games/")
        expect(page.locator("main a[href^='/games/']")).to_have_count(1)


def test_nothing_private_or_behind_a_gate_stays_on_the_device(browse, start_server, visit):
    site = start_server()
    create_superuser(site, "Zebedee")
    staff = sign_in(visit(at=site), "Zebedee")
    page = browse(at=site, service_workers="allow")
    staff.lend_cookies(page, site.url)
    keep(page, "/accounts/")
    page.goto("/admin/")
    expect(page.get_by_role("heading", level=1)).to_have_text("Dashboard")
    stored = keep(page).evaluate(STORED)
    assert set(stored) == {EDITION, *visit(at=site).http.get(EDITION).json()["files"]}
    assert not [url for url, text in stored.items() if "Zebedee" in text or "admin" in url]

    page.goto("/accounts/logout/")
    button(page.locator("main"), "Sign out").click()
    page.wait_for_selector("html[data-started] #computer")
    assert "Zebedee" not in page.evaluate("JSON.stringify(localStorage)")

    site.manage("beta", "close", "site")
    assert not [url for url in keep(page).evaluate(STORED) if re.search("engine|js/board", url)]
    site.stop()
    page.goto("/")
    expect(page.get_by_role("heading")).to_have_text("You are offline")
    expect(page.get_by_role("link", name="Play offline")).to_have_count(0)


def test_over_plain_http_there_is_no_worker_and_games_are_at_tables(browse, site):
    page = browse(at=site, service_workers="allow")
    go(page, f"http://{HOME_NETWORK}:{site.port}/")
    assert not page.evaluate("'serviceWorker' in navigator")
    button(page, "Play the computer").click()
    assert table_code(page)
    glance(page)
