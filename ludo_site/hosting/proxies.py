"""Believes X-Forwarded-For and X-Forwarded-Proto, but only from LUDO_TRUSTED_PROXIES.

It corrects the ASGI scope, so pages, sockets and allauth all see the same visitor.
"""

import re
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any

from django.conf import settings

from wire import advice

FORWARDED = (b"x-forwarded-for", b"x-forwarded-proto")
# Some proxies add the visitor's port.
WITH_PORT = re.compile(r"\[(.+)\](?::\d+)?|([\d.]+):\d+")


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    if found := WITH_PORT.fullmatch(text):
        text = found[1] or found[2]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _is_proxy(address: IPv4Address | IPv6Address | None) -> bool:
    return address is not None and any(address in net for net in settings.LUDO_TRUSTED_PROXIES)


def _values(scope: dict[str, Any], header: bytes) -> list[str]:
    joined = b",".join(value for name, value in scope["headers"] if name == header)
    return [value.strip() for value in joined.decode("latin1").split(",")]


def resolve(scope: Any) -> Any:
    # daphne lets any client set this, with a header of its own.
    scope = {**scope, "root_path": ""}
    if not scope.get("client") or not any(name in FORWARDED for name, _ in scope["headers"]):
        return scope
    if not _is_proxy(_parse(scope["client"][0])):
        advice.give(
            "A request came through a proxy that is not in LUDO_TRUSTED_PROXIES. If it is yours, "
            "add its address. Until then all its visitors count as one, and share the rate limits."
        )
        return scope
    # Each proxy appends whom it heard from. Left of the first stranger, anything may be made up.
    for hop in map(_parse, reversed(_values(scope, b"x-forwarded-for"))):
        if hop is not None:
            scope["client"] = (str(hop), 0)
        if not _is_proxy(hop):
            break
    if _values(scope, b"x-forwarded-proto")[-1].lower() in ("https", "wss"):
        scope["scheme"] = "https" if scope["type"] == "http" else "wss"
    return scope
