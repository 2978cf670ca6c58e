"""Forwarded headers count only from a configured proxy, and a host who configured none is told."""

from ipaddress import ip_network

import pytest
from django.test import Client

from ludo_site.hosting import proxies
from wire import advice

TUNNEL = "https://ludo.tunnel.example"


@pytest.fixture(autouse=True)
def _no_advice_yet(monkeypatch):
    monkeypatch.setattr(advice, "_given_at", {})


def seen(peer, *forwarded_for, proto="https"):
    headers = [(b"x-forwarded-for", value.encode("latin1")) for value in forwarded_for]
    headers.append((b"x-forwarded-proto", proto.encode()))
    scope = {"type": "http", "scheme": "http", "client": (peer, 5000), "headers": headers}
    scope = proxies.resolve(scope)
    return scope["client"][0], scope["scheme"]


@pytest.fixture
def _behind_proxies(settings):
    settings.LUDO_TRUSTED_PROXIES = [ip_network("127.0.0.1"), ip_network("10.0.0.0/24")]


def test_by_default_nobody_is_believed_and_the_log_says_so_once(caplog):
    for _ in range(2):
        assert seen("127.0.0.1", "192.0.2.1") == ("127.0.0.1", "http")
    assert caplog.text.count("LUDO_TRUSTED_PROXIES") == 1


@pytest.mark.usefixtures("_behind_proxies")
@pytest.mark.parametrize(
    ("peer", "forwarded_for", "visitor"),
    [
        ("127.0.0.1", ["192.0.2.1"], "192.0.2.1"),
        ("::ffff:127.0.0.1", ["192.0.2.1"], "192.0.2.1"),
        ("127.0.0.1", ["198.51.100.9, 192.0.2.1"], "192.0.2.1"),
        ("127.0.0.1", ["198.51.100.9", "192.0.2.1,10.0.0.7"], "192.0.2.1"),
        ("127.0.0.1", ["192.0.2.1:443"], "192.0.2.1"),
        ("127.0.0.1", ["[2001:db8::1]:443"], "2001:db8::1"),
        ("127.0.0.1", ["198.51.100.9, \xffunknown"], "127.0.0.1"),
        ("127.0.0.1", [], "127.0.0.1"),
    ],
)
def test_the_visitor_is_the_last_address_that_is_no_proxy(peer, forwarded_for, visitor):
    assert seen(peer, *forwarded_for) == (visitor, "https")


@pytest.mark.usefixtures("_behind_proxies")
def test_a_stranger_is_not_believed_and_plain_http_stays_plain():
    assert seen("192.0.2.1", "198.51.100.9, 127.0.0.1") == ("192.0.2.1", "http")
    assert seen("127.0.0.1", "192.0.2.1", proto="https, http") == ("192.0.2.1", "http")


def test_a_client_cannot_move_the_site_s_links(server, visit):
    assert "/elsewhere" not in visit(Daphne_Root_Path="/elsewhere").http.get("/").text


def give_a_name(host, origin, cookies=True):
    browser = Client(enforce_csrf_checks=True, headers={"Host": host, "Origin": origin})
    token = browser.get("/api/v1/me").cookies["csrftoken"].value
    if not cookies:
        browser.cookies.clear()
    headers = {"X-CSRFToken": token}
    return browser, browser.post("/api/v1/me", {"name": "Ann"}, "application/json", headers=headers)


@pytest.mark.django_db
def test_behind_a_tunnel_with_no_settings_a_visitor_gets_a_name_and_https_links(caplog):
    browser, answer = give_a_name("ludo.tunnel.example", TUNNEL)
    assert answer.json()["player"]["name"] == "Ann"
    assert "Set LUDO_PUBLIC_URL" in caplog.text
    headers = {"X-CSRFToken": browser.cookies["csrftoken"].value, "X-Forwarded-Proto": "https"}
    code = browser.post("/api/v1/tables", {}, "application/json", headers=headers).json()["code"]
    assert f"{TUNNEL}/t/{code}/" in browser.get(f"/t/{code}/", headers=headers).text


@pytest.mark.django_db
def test_if_the_proxy_changes_the_host_the_page_and_the_log_name_the_setting(caplog):
    browser, answer = give_a_name("127.0.0.1:8000", TUNNEL)
    assert answer.status_code == 403
    for text in (answer.json()["message"], browser.post("/accounts/login/").text, caplog.text):
        assert "set LUDO_PUBLIC_URL" in text


@pytest.mark.django_db
def test_plain_http_is_not_blamed_on_the_visitor_s_cookies_when_they_are_secure(settings):
    settings.LUDO_PUBLIC_URL, settings.CSRF_COOKIE_SECURE = TUNNEL, True
    _, answer = give_a_name("192.0.2.7:8000", "http://192.0.2.7:8000", cookies=False)
    assert answer.json()["message"] == f"This site works only at {TUNNEL}."
    _, answer = give_a_name("ludo.tunnel.example", TUNNEL, cookies=False)
    assert "Allow cookies" in answer.json()["message"]
