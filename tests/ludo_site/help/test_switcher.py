import pytest
from django.test import Client

from wire import languages

pytestmark = pytest.mark.django_db


def language_of(client, accepted):
    return client.get("/faq/", headers={"Accept-Language": accepted})["Content-Language"]


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("no", "nb"),
        ("nn-NO,en;q=0.5", "nb"),
        ("nb-NO", "nb"),
        ("in", "id"),
        ("es-419", "es"),
        ("xx-CH, DE-ch;q=0.8, en;q=0.7", "de"),
        ("en;q=0.2, ar-EG", "ar"),
        ("hi;q=0, xx", "en"),
        ("*", "en"),
        ("", "en"),
        ("<junk>", "en"),
    ],
)
def test_the_browsers_language_is_the_default(client, accepted, language):
    assert language_of(client, accepted) == language


def test_a_choice_needs_no_token_beats_the_browser_and_lasts_a_year():
    client = Client(enforce_csrf_checks=True)
    client.post("/language/", {"language": "hi"})
    assert language_of(client, "de") == "hi"
    assert client.cookies["django_language"]["max-age"] == 365 * 24 * 3600


@pytest.mark.parametrize(
    ("came_from", "goes_to"),
    [
        ("/t/ABCDEF/?waiting=GHJKLM", "/t/ABCDEF/?waiting=GHJKLM"),
        ("/de/rules/twist/", "/hi/rules/twist/"),
        ("/faq/", "/hi/faq/"),
        ("/no-such-page", "/no-such-page"),
        ("https://example.org/", "/"),
        ("//example.org/", "/"),
        ("/\\example.org/", "/"),
        ("", "/"),
    ],
)
def test_switching_leads_back_to_the_same_page_of_this_site(client, came_from, goes_to):
    assert client.post("/language/", {"language": "hi", "next": came_from}).url == goes_to


def test_an_unknown_language_or_another_sites_form_changes_nothing(client):
    assert client.post("/language/", {"language": "xx"}).status_code == 400
    client.post("/language/", {"language": "ar"}, headers={"Sec-Fetch-Site": "cross-site"})
    assert language_of(client, "de") == "de"


@pytest.mark.parametrize(
    ("accepted", "language"),
    [("pt", "pt-br"), ("pt-PT", "pt-br"), ("zh-CN", "zh-hans"), ("nn", "nn"), ("no", "nb")],
)
def test_a_language_is_matched_as_django_would(settings, accepted, language):
    settings.LANGUAGES = [*settings.LANGUAGES, ("pt-br", ""), ("zh-hans", ""), ("nn", "")]
    assert languages.negotiate("", accepted) == languages.negotiate(accepted, "de") == language


def test_the_language_of_a_link_follows_the_visitor_until_they_choose(client):
    for language in ("nb", "de", "en"):
        client.get(f"/{language}/rules/classic/", headers={"Accept-Language": "en"})
        assert language_of(client, "en") == language
    client.post("/language/", {"language": "hi"})
    assert client.cookies.pop("language_from_link")["max-age"] == 0
    client.get("/nb/faq/")
    assert language_of(client, "en") == "hi"


@pytest.mark.parametrize(
    ("link", "page"),
    [("/nb/", "/"), ("/nb", "/"), ("/nb/leaderboard/?page=2", "/leaderboard/?page=2")],
)
def test_a_language_can_be_put_before_any_page(client, link, page):
    response = client.get(link, follow=True)
    assert (response.redirect_chain[-1][0], response["Content-Language"]) == (page, "nb")


@pytest.mark.parametrize("link", ["/nb/nothing/", "/nb//example.org/", "/nb/\\example.org/"])
def test_a_language_leads_only_to_pages_of_this_site(client, link):
    assert client.get(link).status_code == 404


def test_another_sites_picture_changes_no_language(client):
    for link in ("/ar/", "/ar/faq/"):
        client.get(link, headers={"Sec-Fetch-Dest": "image"})
    assert language_of(client, "de") == "de"
