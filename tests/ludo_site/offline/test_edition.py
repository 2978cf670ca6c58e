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
from ludo_site.i18n import page_scripts
from ludo_site.offline import edition
from tests.guests import Guest

EDITION = "/offline/edition.json"
RULES = ["/rules/classic/", "/rules/popular/", "/rules/german/", "/rules/twist/"]
MOST_BYTES = 500_000


def boot_of(html):
    return json.loads(re.search(r'<script id="boot"[^>]*>(.*?)</script>', html)[1])


def test_it_holds_the_pages_in_the_visitors_language_and_all_that_they_may_import(db):
    visitor = Guest(headers={"Accept-Language": "de"})
    visitor.post("/language/", {"language": "nb"})
    kept = visitor.get(EDITION).json()
    assert list(kept["pages"]) == ["/", "/play/", *RULES]
    for html in (*kept["pages"].values(), kept["fallback"]):
        assert '<html lang="nb"' in html
    scripts = page_scripts.scripts_of("home") | page_scripts.scripts_of("play")
    names = {*scripts, "css/result.css", "img/faces/owl.svg", "img/board-twist7.svg"}
    assert {*(f"/static/{name}" for name in names), *engine_files.urls()} <= set(kept["files"])
    assert not [url for url in kept["files"] if re.search("admin|staff|pages/lobby", url)]


def test_it_is_the_same_for_everybody_and_holds_no_news(db):
    strangers = Guest().get(EDITION)
    player = Guest("Zebedee")
    player.call("patch", "me/settings", theme="dark")
    code = player.open_table()
    edition.current.cache_clear()
    players = player.get(EDITION)
    assert players.content == strangers.content
    assert not re.search(f"Zebedee|{code}|csrfmiddlewaretoken|front-tables", players.text)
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
    kept = tester.get(EDITION).json()
    assert Guest().get(EDITION).json() == kept
    if gate == "site":
        assert (kept["games"], kept["pages"]) == ([], {})
        assert "Play offline" not in kept["fallback"]
        assert not [url for url in kept["files"] if re.search("engine|board|table", url)]
    else:
        games = boot_of(kept["pages"]["/"])["catalogue"]["games"]
        offered = [variant for variant, game in games.items() if game["offered"]]
        assert offered == kept["games"] == ["classic", "popular", "popular6", "german"]
        assert list(kept["pages"]) == ["/", "/play/", *RULES[:-1]]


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
