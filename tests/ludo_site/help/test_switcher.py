import pytest
from django.test import Client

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
