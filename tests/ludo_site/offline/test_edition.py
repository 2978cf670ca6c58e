"""What the server gives a service worker to keep."""

import json
import re

import httpx
import pytest
from django.conf import settings as site_settings

from accounts import gates
from accounts.beta import codes
from accounts.models import Admission
from games import engine_files
from games.rules import VARIANTS
from ludo_site.hosting.static_files import imports_of
from ludo_site.offline import edition
from ludo_site.offline.needed_files import ONLINE_ONLY, SOURCES
from tests import own_site
from tests.guests import Guest

EDITION = "/offline/edition.json"
RULES = ["/rules/classic/", "/rules/popular/", "/rules/german/", "/rules/twist/"]
MOST_BYTES = 500_000


def edition_for(visitor):
    """With its pages put together, as the worker does."""
    kept = visitor.get(EDITION).json()

    def html(numbers):
        return "\n".join(kept["lines"][number] for number in numbers)

    pages = {path: html(numbers) for path, numbers in kept["pages"].items()}
    return {**kept, "pages": pages, "fallback": html(kept["fallback"])}


def boot_of(html):
    return json.loads(re.search(r'<script id="boot"[^>]*>(.*?)</script>', html)[1])


def test_it_holds_the_pages_in_the_visitors_language_and_the_files_that_they_need(db):
    visitor = Guest(headers={"Accept-Language": "de"})
    visitor.post("/language/", {"language": "nb"})
    kept = edition_for(visitor)
    assert list(kept["pages"]) == ["/", "/play/", *RULES]
    for html in (*kept["pages"].values(), kept["fallback"]):
        assert '<html lang="nb"' in html
    lazy = ["js/options/form.js", "js/board/twist.js", "js/engine/bots/hard.js"]
    names = {*lazy, "css/result.css", "img/faces/owl.svg", "img/board-twist7.svg"}
    assert {*(f"/static/{name}" for name in names), *engine_files.urls()} <= set(kept["files"])
    assert not [url for url in kept["files"] if re.search("admin|staff|lobby.js|chairs", url)]


def test_no_kept_script_needs_one_that_is_left_out_in_order_to_start(db):
    files = set(edition_for(Guest())["files"])
    for url in files:
        if (name := url.removeprefix("/static/")).startswith("js/"):
            code = (SOURCES / name).read_text().replace("import(", "")
            assert {f"/static/{each}" for each in imports_of(name, code)} <= files, name
    assert all((SOURCES / name).exists() for name in ONLINE_ONLY)


def test_it_is_the_same_for_everybody_and_holds_no_news(db):
    strangers = Guest().get(EDITION)
    player = Guest("Zebedee")
    player.call("patch", "me/settings", theme="dark")
    code = player.open_table()
    edition.made.cache_clear()
    players = player.get(EDITION)
    assert players.content == strangers.content
    assert not re.search(f"Zebedee|{code}|csrfmiddlewaretoken", players.text)
    assert 'id="front-tables"' not in edition_for(player)["pages"]["/"]
    assert not players.cookies


def test_it_is_sent_again_only_once_it_has_changed(db):
    held = {"If-None-Match": Guest().get(EDITION)["ETag"]}
    assert Guest().get(EDITION, headers=held).status_code == 304
    gates.set_closed("german", True)
    assert Guest().get(EDITION, headers=held).status_code == 200


@pytest.mark.parametrize("gate", ["twist", "site"])
def test_nothing_behind_a_closed_gate_is_kept_even_for_a_tester(db, gate):
    tester = Guest("Tess")
    Admission.objects.create(code=codes.make(gates=[gate])[0], player=tester.player)
    assert tester.get(EDITION).json()["games"] == list(VARIANTS)
    gates.set_closed(gate, True)
    kept = edition_for(tester)
    assert edition_for(Guest()) == kept
    if gate == "site":
        assert (kept["games"], kept["pages"]) == ([], {})
        assert "Play offline" not in kept["fallback"]
        assert not [url for url in kept["files"] if re.search("engine|js/board|js/table", url)]
    else:
        games = boot_of(kept["pages"]["/"])["catalogue"]["games"]
        offered = [variant for variant, game in games.items() if game["offered"]]
        assert offered == kept["games"] == ["classic", "popular", "popular6", "german"]
        assert list(kept["pages"]) == ["/", "/play/", *RULES[:-1]]


def test_it_follows_what_the_host_chooses(db):
    assert "Chess Club" not in edition_for(Guest())["pages"]["/"]
    own_site.choose(chosen_name="Chess Club", accent="1f6f43", withheld_games=["german"])
    kept = edition_for(Guest())
    assert "Chess Club" in kept["pages"]["/"]
    assert [url for url in kept["files"] if url.startswith("/accent/")]
    assert "german" not in kept["games"]
    assert "/rules/german/" not in kept["pages"]
    own_site.choose(invitation_only=True)
    assert edition_for(Guest())["pages"] == {}


def test_there_is_no_worker_while_files_have_no_hash(db, settings):
    assert Guest().get("/service-worker.js")["Content-Type"].startswith("text/javascript")
    settings.DEBUG = True
    assert Guest().get("/service-worker.js").status_code == 404
    assert Guest().get(EDITION).status_code == 404


def test_in_every_language_all_of_it_weighs_at_most_500_kb_on_the_wire(server):
    weights = {}

    def fetch(url, **headers):
        response = client.get(url, headers=headers)
        assert response.status_code == 200, url
        head = sum(len(name) + len(value) + 4 for name, value in response.headers.raw)
        weights[url] = len("HTTP/1.1 200 OK\r\n\r\n") + head + response.num_bytes_downloaded
        return response

    totals = {}
    with httpx.Client(base_url=server.url, headers={"Accept-Encoding": "gzip"}) as client:
        fetch("/service-worker.js")
        for language, _ in site_settings.LANGUAGES:
            files = fetch(EDITION, **{"Accept-Language": language}).json()["files"]
            for url in set(files) - set(weights):
                fetch(url)
            totals[language] = sum(weights[url] for url in (*files, EDITION, "/service-worker.js"))
    print(f"{len(files)} files, bytes {totals}")
    assert max(totals.values()) <= MOST_BYTES
