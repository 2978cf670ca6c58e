"""Where the site is, for links that others will open, and where a visitor comes from."""

import ipaddress
import socket
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

_own_url = ""


def listening_on(host: str, port: int) -> None:
    global _own_url
    if ipaddress.ip_address(host).is_unspecified:
        host = _network_address()
    _own_url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def own_url() -> str:
    return _own_url


def _network_address() -> str:
    """This machine's address on its network. Connecting a UDP socket sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(("192.0.2.1", 9))  # set aside for examples: any routed address will do
            return str(probe.getsockname()[0])
    except OSError:
        return "127.0.0.1"


def is_loopback(url: str) -> bool:
    """Does this address lead each computer back to itself?"""
    host = urlsplit(url).hostname or ""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def public_url(request: HttpRequest) -> str:
    """The site's address for invitations: the best one that we know another device to reach."""
    if settings.LUDO_PUBLIC_URL:
        return settings.LUDO_PUBLIC_URL
    # Anyone may be believed here: it changes only the links that they are given themselves.
    is_https = request.is_secure() or request.headers.get("X-Forwarded-Proto") == "https"
    used = f"{'https' if is_https else 'http'}://{request.get_host()}"
    return _own_url if _own_url and is_loopback(used) and not is_loopback(_own_url) else used


def visitor(address: str) -> str:
    """The key for limits by address. One IPv6 subscriber has a whole /64."""
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return "unknown"
    if isinstance(parsed, ipaddress.IPv6Address):
        return str(parsed.ipv4_mapped or ipaddress.ip_network((int(parsed), 64), strict=False))
    return address


def of_request(request: HttpRequest) -> str:
    return visitor(request.META.get("REMOTE_ADDR", ""))
