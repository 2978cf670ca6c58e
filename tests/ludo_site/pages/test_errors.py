import pytest
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import Http404
from django.test import Client

from tests.guests import Guest

FAULTS = {400: BadRequest, 403: PermissionDenied, 404: Http404, 500: ZeroDivisionError}


def failing(error):
    def fail(*args, **kwargs):
        raise error

    return fail


@pytest.fixture
def visitor(db, settings):
    settings.LUDO_SITE_NAME = "Ludo Club"
    settings.LUDO_SUPPORT_EMAIL = "help@example.org"
    return Client(raise_request_exception=False, enforce_csrf_checks=True)


def assert_in_the_sites_look(page, status):
    assert page.status_code == status
    for part in ('class="mishap"', "· Ludo Club</title>", 'name="language"', 'src="/catalog/'):
        assert part in page.text


@pytest.mark.parametrize("status", FAULTS)
def test_a_fault_gets_a_page_in_the_sites_look(visitor, monkeypatch, status):
    monkeypatch.setattr("ludo_site.help.pages.render", failing(FAULTS[status]("the cause")))
    page = visitor.get("/faq/")
    assert_in_the_sites_look(page, status)
    assert "the cause" not in page.text


@pytest.mark.parametrize(
    ("status", "code"),
    [(400, "bad_request"), (403, "forbidden"), (404, "not_found"), (500, "try_again")],
)
def test_under_api_a_fault_gets_a_refusal(visitor, monkeypatch, status, code):
    monkeypatch.setattr("wire.api.body", failing(FAULTS[status]))
    answer = visitor.post("/api/v1/browser-errors", {}, content_type="application/json")
    assert (answer.status_code, answer.json()["code"]) == (status, code)


def test_a_form_without_its_token_is_explained(visitor):
    page = visitor.post("/accounts/login/")
    assert_in_the_sites_look(page, 403)
    assert "That form has expired" in page.text
    assert "Allow cookies" in visitor.post("/api/v1/me").json()["message"]


def test_the_500_page_needs_no_database(visitor, django_db_blocker):
    visitor.cookies = Guest("Åse").cookies
    with django_db_blocker.block():
        page = visitor.get("/lobby/", headers={"Accept-Language": "ar"})
    assert_in_the_sites_look(page, 500)
    assert 'lang="ar" dir="rtl"' in page.text
    assert "mailto:help@example.org" in page.text
