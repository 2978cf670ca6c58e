"""Forwarded headers count only from a configured proxy."""

from ipaddress import ip_network

import pytest

from ludo_site.operations import proxies


def seen(peer, *forwarded_for, proto="https"):
    headers = [(b"x-forwarded-for", value.encode("latin1")) for value in forwarded_for]
    headers.append((b"x-forwarded-proto", proto.encode()))
    scope = {"type": "http", "scheme": "http", "client": (peer, 5000), "headers": headers}
    scope = proxies.resolve(scope)
    return scope["client"][0], scope["scheme"]


@pytest.fixture
def _behind_proxies(settings):
    settings.LUDO_TRUSTED_PROXIES = [ip_network("127.0.0.1"), ip_network("10.0.0.0/24")]


def test_by_default_nobody_is_believed():
    assert seen("127.0.0.1", "192.0.2.1") == ("127.0.0.1", "http")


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
