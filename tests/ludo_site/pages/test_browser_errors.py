import json
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from ludo_site.models import BrowserError
from ludo_site.pages import browser_errors

pytestmark = pytest.mark.django_db
URL = "/api/v1/browser-errors"


def report(message="x is undefined", address="127.0.0.1", **fields):
    fault = json.dumps({"kind": "error", "message": message, **fields}, ensure_ascii=False)
    client = Client(enforce_csrf_checks=True, REMOTE_ADDR=address)
    return client.post(URL, fault, content_type="application/json").status_code


def stored():
    return dict(BrowserError.objects.values_list("message", "count"))


def test_the_same_fault_is_counted_across_tables_and_releases():
    for code, version in (("ABCDEF", "0123456789ab"), ("GHJKLM", "ba9876543210")):
        source = f"https://ludo.example/static/js/play/die.{version}.js:7:12"
        assert report(source=source, page=f"/t/{code}/") == 204
    fault = BrowserError.objects.get()
    assert (fault.count, fault.source, fault.page) == (
        2,
        "/static/js/play/die.js:7:12",
        "/t/<code>/",
    )


def test_a_handled_fault_that_comes_back_is_open_again():
    report()
    BrowserError.objects.update(handled=True)
    report()
    assert not BrowserError.objects.get().handled


@pytest.mark.parametrize(
    "page", ["/t/SECRET/", "/games/SECRET/", "/accounts/password/reset/key/1-SECRET/"]
)
def test_no_code_or_key_is_kept(page):
    text = f"No secret at https://ludo.example{page}?code=hidden#hidden or ws://host/ws/v1/hidden"
    report(text, source=text, stack=f"{text}\n{text}", page=page)
    kept = str(BrowserError.objects.values().get()).lower()
    assert "secret" not in kept
    assert "hidden" not in kept


def test_any_text_can_be_stored():
    assert report("नहीं\0 <b>محمد\n" + "x" * 1000, page="not a path") == 204
    fault = BrowserError.objects.get()
    assert fault.message.startswith("नहीं <b>محمد x")
    assert (len(fault.message), fault.page) == (500, "")


def test_what_is_too_large_or_not_a_report_is_refused(client):
    assert report(stack="x" * browser_errors.MAX_BYTES) == 413
    assert report(kind="praise") == report(message=None) == 400
    assert client.post(URL, '{"kind":"error","message":""}', "text/plain").status_code == 400
    assert not stored()


def test_the_longest_report_that_the_watchdog_sends_fits():
    lengths = {"message": 500, "source": 300, "stack": 1500, "page": 200}
    assert report(**{name: "ह" * length for name, length in lengths.items()}) == 204


def test_an_address_may_report_thirty_times_a_minute():
    assert [report() for _ in range(31)] == [204] * 30 + [429]
    assert report(address="127.0.0.2") == 204


def test_a_flood_of_one_offs_pushes_out_only_one_offs(monkeypatch):
    monkeypatch.setattr(browser_errors, "MAX_ROWS", 3)
    for message in ("common", "common", "a", "b", "c", "d"):
        report(message)
    assert stored() == {"common": 2, "c": 1, "d": 1}


def test_a_fault_is_forgotten_thirty_days_after_it_was_last_seen():
    report()
    browser_errors.forget_old(timezone.now() + timedelta(days=29))
    assert stored()
    browser_errors.forget_old(timezone.now() + timedelta(days=30))
    assert not stored()
