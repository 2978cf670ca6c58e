"""Nothing that a player reads is left in English."""

import html
import re

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import translation

from ludo_site.help.topics import TOPICS
from ludo_site.hosting.static_files import SCRIPT_IMPORT, lighten
from ludo_site.i18n import extraction, js_translations, page_scripts
from ludo_site.i18n.po_files import LANGUAGES
from tests.guests import Guest

PAGES = [
    *("/", "/lobby/", "/people/", "/leaderboard/", "/me/games/", "/beta/", "/t/ZZZZZZ/", "/none"),
    *("/tournaments/", "/tournaments/ZZZZZZZZ/"),
    "/puzzle/",
    *(f"/{topic.route}" for topic in TOPICS.values()),
    *(f"/accounts/{path}" for path in ("", "signup/", "login/", "password/reset/", "delete/")),
]
MEMBERS_PAGES = ["", "email/", "password/change/", "logout/", "2fa/", "2fa/totp/activate/"]
SIGN_UP = {"username": "李", "password1": "four pieces home", "password2": "four pieces home"}
KEPT_IN_LATIN = {"Ludo", "Parcheesi", "Fia", "Mensch", "Dich", "nicht", "hash"}
KEPT_IN_LATIN |= {"Chrome", "Firefox", "Safari", "https"}
SWITCHER = r'<details class="language-switcher\b.*?</details>'


def latin_words(page):
    """What a person or a screen reader would read in Latin letters."""
    page = re.sub(rf"{SWITCHER}|<script.*?</script>|<svg.*?</svg>", "", page, flags=re.S)
    spoken = re.findall(r' (?:aria-label|alt|title|placeholder)="(.*?)"', page)
    text = html.unescape(" ".join([re.sub(r"<[^>]*>", " ", page), *spoken]))
    return set(re.findall(r"\b[A-Za-z][a-z]{2,}\b", text)) - KEPT_IN_LATIN


def test_the_catalogs_are_whole():
    call_command("catalogs", "--check")


@pytest.mark.parametrize("language", ["hi", "bn", "ar", "ur"])
def test_no_page_has_an_english_word(db, settings, language):
    settings.EMAIL_URL = "memorymail://"
    headers = {"Accept-Language": language}
    player = Guest("李", headers=headers)
    table = f"/t/{player.open_table(private=True)}/"
    cup = player.call("post", "tournaments", name="杯", rounds=1)["url"]
    pages = {path: player.get(path, follow=True) for path in (*PAGES, table, cup, f"{cup}screen/")}
    bad = {"username": "", "email": "@", "password1": "123", "password2": "1"}
    pages["bad sign-up"] = player.post("/accounts/signup/", bad)
    pages["bad sign-in"] = player.post("/accounts/login/", {"login": "王", "password": "1"})
    pages["no token"] = Client(enforce_csrf_checks=True).post("/", headers=headers)
    pages["signed up"] = player.post("/accounts/signup/", SIGN_UP, follow=True)
    player.post("/accounts/reauthenticate/", {"password": SIGN_UP["password1"]})
    for path in (*(f"/accounts/{path}" for path in MEMBERS_PAGES), f"/players/{player.id}/"):
        pages[f"member at {path}"] = player.get(path, follow=True)
    left = {name: words for name, page in pages.items() if (words := latin_words(page.text))}
    assert not left


@pytest.mark.parametrize("language", LANGUAGES)
def test_mails_are_in_the_language_of_whoever_asked(db, settings, mailoutbox, language):
    settings.ACCOUNT_EMAIL_VERIFICATION = "optional"
    headers, address = {"Accept-Language": language}, {"email": "li@example.org"}
    Client(headers=headers).post("/accounts/signup/", {**SIGN_UP, **address})
    Client(headers=headers).post("/accounts/password/reset/", address)
    for mail, subject in zip(
        mailoutbox, ["Confirm your e-mail address", "Reset password"], strict=True
    ):
        with translation.override(language):
            assert mail.subject == f"[Ludo] {translation.gettext(subject)}" != f"[Ludo] {subject}"
        assert not re.search("this link|wasn't you", mail.body)


def test_refusals_come_in_each_askers_language_over_http_and_sockets(visit):
    code = visit("Bo").open_table(private=True)
    visitors = [visit(accept_language=language) for language in ("en", *LANGUAGES)]
    sockets = [visitor.watch(code) for visitor in visitors]
    for socket in sockets:
        socket.send("resign")
    over_sockets = {socket.next("error")["message"] for socket in sockets}
    over_http = {
        visitor.request("POST", "me", name="x" * 99).json()["message"] for visitor in visitors
    }
    assert len(over_sockets) == len(over_http) == len(visitors)


def test_the_browsers_catalog_has_an_address_for_each_language_and_is_kept(client, db):
    assert len({js_translations.url(language) for language in LANGUAGES}) == len(LANGUAGES)
    script = client.get(js_translations.url("de"), headers={"Accept-Language": "ar"})
    assert '"Roll":"W\\u00fcrfeln"' in script.text
    assert re.search('"Roll":"[\u0900-\u097f ]+"', client.get(js_translations.url("hi")).text)
    assert "immutable" in script["Cache-Control"]
    assert client.get("/catalog/xx.0.js").status_code == 404


def test_a_pages_catalog_has_all_that_its_scripts_say_and_leaves_out_other_pages(client, db):
    strings = [string for string in extraction.template("djangojs") if string.id]
    files = {s.id[0] if s.pluralizable else s.id: {f for f, _ in s.locations} for s in strings}
    for page in page_scripts.PAGES:
        own = {f"static/{name}" for name in page_scripts.scripts_of(page)}
        assert not [text for text in page_scripts.unused(page, set(files)) if files[text] & own]
    whole, table = (client.get(js_translations.url("de", page)).text for page in ("", "table"))
    assert '"Roll":' in table
    assert len(table) < 0.9 * len(whole)
    assert client.get("/catalog/de.0.js?page=nowhere").status_code == 404


def test_no_script_is_imported_in_a_way_that_the_catalogs_would_miss():
    for path in (page_scripts.STATIC / "js").rglob("*.js"):
        code = lighten(path.read_bytes()).decode()
        imported = re.findall(r'\b(?:import\(?|from)"([^"]*)"', code)
        assert set(imported) <= set(SCRIPT_IMPORT.findall(path.read_text()))
        assert not re.search(r'\bimport\([^"]', code), path
