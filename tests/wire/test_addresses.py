"""Which address goes into links, for each way of starting the server."""

import pytest

from tests.guests import Guest
from wire import addresses, codes

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _home_network(monkeypatch):
    monkeypatch.setattr(addresses, "_network_address", lambda: "192.0.2.7")
    monkeypatch.setattr(addresses, "_own_url", "")


def share_box(host):
    guest = Guest("Host", HTTP_HOST=host)
    code = guest.open_table(private=True)
    boot = guest.get(f"/t/{code}/").context["table_boot"]
    assert guest.get(boot["qr_url"])["Content-Type"] == "image/svg+xml"
    return boot["share_url"].removesuffix(f"/t/{code}/"), boot["loopback_only"]


def test_on_loopback_the_link_is_known_to_work_only_here():
    addresses.listening_on("127.0.0.1", 8000)
    assert share_box("localhost:8000") == ("http://localhost:8000", True)


@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.1:8000", "0.0.0.0:8000"])
def test_on_the_network_the_link_carries_the_network_address(host):
    addresses.listening_on("0.0.0.0", 8000)
    assert share_box(host) == ("http://192.0.2.7:8000", False)


def test_an_address_that_reached_us_from_elsewhere_is_kept():
    addresses.listening_on("0.0.0.0", 8000)
    assert share_box("kitchen.local:8000") == ("http://kitchen.local:8000", False)


def test_the_public_url_wins(settings):
    settings.LUDO_PUBLIC_URL = "https://ludo.example.org"
    assert share_box("localhost:8000") == ("https://ludo.example.org", False)


def test_codes_have_no_look_alikes():
    for alike in ("0OQ", "1IL", "5S", "8B", "2Z", "6G", "UV"):
        assert len(set(alike) & set(codes.ALPHABET)) <= 1
