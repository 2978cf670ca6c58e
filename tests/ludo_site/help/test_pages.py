import re

import pytest
from django.conf import settings
from django.contrib.staticfiles import finders

from games import catalogue
from games.rules import VARIANTS
from ludo_site.help.topics import TOPICS

pytestmark = pytest.mark.django_db
LANGUAGES = list(dict(settings.LANGUAGES))


@pytest.mark.parametrize("topic", TOPICS.values(), ids=TOPICS)
def test_a_help_page_has_an_address_in_each_language_and_names_them_all(client, settings, topic):
    settings.LUDO_PUBLIC_URL = site = "https://ludo.example"
    addresses = {code: f"{site}/{code}/{topic.route}" for code in LANGUAGES}
    for language, address in addresses.items():
        page = client.get(address.removeprefix(site), headers={"Accept-Language": "es"})
        direction = "rtl" if language in ("ar", "ur") else "ltr"
        assert f'<html lang="{language}" dir="{direction}"' in page.text
        assert page["Content-Language"] == language
        assert f'<link rel="canonical" href="{address}">' in page.text
        alternates = dict(re.findall(r'hreflang="([\w-]+)" href="(.*?)"', page.text))
        assert alternates == {**addresses, "x-default": f"{site}/{topic.route}"}


def test_links_between_help_pages_keep_the_language_of_the_address(client):
    routes = "|".join(topic.route for topic in TOPICS.values())
    for topic in TOPICS.values():
        page = client.get(topic.path("hi")).text
        assert set(re.findall(rf'<a [^>]*href="(/\w*/?)(?:{routes})"', page)) == {"/hi/"}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_games_rules_page_explains_its_house_rules_and_no_others(client, variant):
    game = catalogue.game(variant)
    page = client.get(game["rules_url"]).text.partition('id="house-rules"')[2]
    assert re.findall(r'<section class="rule" id="(\w+)"', page) == game["house_rules"]


def test_classic_points_those_who_expect_to_share_a_star_to_popular(client):
    opening = client.get("/rules/classic/").text.partition("<h1>")[2].partition("<h2>")[0]
    assert 'href="/rules/popular/"' in opening


def test_a_language_that_is_not_offered_has_no_pages(client):
    assert client.get("/xx/faq/").status_code == 404


def test_contact_points_to_the_questions_first_and_then_to_the_support_address(client, settings):
    assert "no support address" in client.get("/contact/").text
    settings.LUDO_SUPPORT_EMAIL = "help@example.org"
    text = client.get("/contact/").text.partition("<article")[2]
    assert text.index('href="/faq/"') < text.index("mailto:help@example.org")


def test_the_manifest_names_the_site_and_its_icons_are_as_large_as_it_says(client, settings):
    settings.LUDO_SITE_NAME = "Ludo på hytta"
    app = client.get("/manifest.webmanifest", headers={"Accept-Language": "ar"}).json()
    assert (app["name"], app["dir"], app["display"]) == ("Ludo på hytta", "rtl", "standalone")
    assert {icon["purpose"] for icon in app["icons"]} == {"any", "maskable"}
    for icon in app["icons"]:
        with open(finders.find(icon["src"].removeprefix("/static/")), "rb") as png:
            header = png.read(24)
        assert icon["sizes"] == f"{int.from_bytes(header[16:20])}x{int.from_bytes(header[20:])}"
