"""What a newcomer's phone fetches: an invitation's link, the name, the waiting room, the game."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.playing import glance
from tests.browser.proxy import Proxy
from tests.browser.tables import dialog

MOST_BYTES = 150_000


@pytest.mark.parametrize("language", ["en", "hi", "ar"])
def test_a_first_visit_to_a_game_is_light_and_all_from_here(browse, visit, server, language):
    host = visit("Bo")
    code = host.open_table(players=2, private=True, turn_seconds=None)
    waiting = host.sit(code)
    with closing(Proxy(server.port)) as network:
        page = browse(at=network, phone=True, locale=language)
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(f"/t/{code}/")
        dialog(page, "name").locator("input").fill("Åse")
        page.keyboard.press("Enter")
        expect(page.locator(".chairs")).to_be_visible()
        waiting.ready()
        glance(page)
        page.wait_for_load_state("networkidle")
        print(f"{language}: {len(asked)} requests, bytes {dict(network.traffic)}")
        assert [url for url in asked if not url.startswith(f"{network.url}/")] == []
        assert 0 < network.traffic["down"] <= MOST_BYTES
