"""Reads environment variables. A wrong one stops the start, with a message that says what to put.

No message repeats a URL, since it may hold a password.
"""

import difflib
import math
import os
import re
from contextlib import suppress
from email.utils import parseaddr
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Any
from urllib.parse import SplitResult, urlsplit

import environ
import redis
from django.core.exceptions import ImproperlyConfigured

ON, OFF = ("on", "true", "yes", "1"), ("off", "false", "no", "0")
SMTP_PORTS = {"smtp": 25, "smtp+tls": 587, "smtps": 587, "smtp+ssl": 465}
ESCAPES = "In a password, write / as %2F, # as %23, ? as %3F and @ as %40."

known: set[str] = set()
"""The names that have been asked for."""


def text(name: str, default: str = "") -> str:
    known.add(name)
    return os.environ.get(name, "").strip() or default


def _wrong(name: str, wanted: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"{name} is {text(name)!r}. Set it to {wanted}.")


def number(name: str, default: float, zero: bool = False) -> float:
    try:
        value = float(text(name) or default)
    except ValueError:
        value = math.nan
    if not (0 < value <= 1e9 or (zero and value == 0)):
        least = "0 or more" if zero else "above 0"
        raise _wrong(name, f"a number, {least} and at most a billion, such as {default}")
    return value


def choice(name: str, default: str, *others: str) -> str:
    value = text(name, default).lower()
    if value not in (default, *others):
        raise _wrong(name, " or ".join((default, *others)))
    return value


def switch(name: str, default: bool) -> bool:
    value = text(name).lower()
    if value and value not in ON + OFF:
        raise _wrong(name, "on or off")
    return value in ON if value else default


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(part, strict=False) for part in text(name).replace(",", " ").split()]
    except ValueError:
        raise _wrong(name, "IP addresses or networks, such as 127.0.0.1,10.0.0.0/24") from None


def mail_address(name: str) -> str:
    value = text(name)
    if value and ("\n" in value or not re.fullmatch(r"[^@\s]+@[^@\s]+", parseaddr(value)[1])):
        raise _wrong(name, "a mail address, such as ludo@example.org")
    return value


def _split(name: str, *schemes: str) -> SplitResult | None:
    try:
        url = urlsplit(text(name))
        return url if url.scheme in schemes and url.port != 0 else None
    except ValueError:
        return None


def origin(name: str) -> str:
    """A site's address, written as a browser writes it in the Origin header."""
    if not text(name):
        return ""
    url = _split(name, "http", "https")
    try:
        host = (url.hostname or "").encode("idna").decode() if url else ""
    except UnicodeError:
        host = ""
    if not url or not re.fullmatch(r"[\w.:-]+", host) or url.username or url.path.strip("/"):
        raise ImproperlyConfigured(
            f"{name} must be the site's address with no path, such as https://ludo.example.org"
        )
    port = "" if url.port in (None, 443 if url.scheme == "https" else 80) else f":{url.port}"
    return f"{url.scheme}://{f'[{host}]' if ':' in host else host}{port}"


def issuer(name: str) -> str:
    """An OpenID Connect provider's address. Only TLS vouches for what it answers."""
    if not text(name):
        return ""
    url = _split(name, "https", "http")
    is_local = url and url.hostname in ("localhost", "127.0.0.1", "::1")
    if not url or not url.hostname or url.query or not (url.scheme == "https" or is_local):
        raise ImproperlyConfigured(
            f"{name} must be the provider's https:// address, such as https://id.example.org/school"
        )
    path = url.path.rstrip("/").removesuffix("/.well-known/openid-configuration")
    return f"{url.scheme}://{url.netloc.lower()}{path}"


def database(name: str) -> dict[str, Any] | None:
    if not text(name):
        return None
    url = _split(name, "postgres", "postgresql", "sqlite")
    if url and url.path.strip("/") and not (url.scheme == "sqlite" and url.netloc):
        config: dict[str, Any] = environ.Env.db_url_config(url.geturl())
        if config["NAME"] != ":memory:" and "@" not in url.path:
            return config
    raise ImproperlyConfigured(
        f"{name} must look like postgres://USER:PASSWORD@HOST:5432/DATABASE, "
        f"or be left out for SQLite. {ESCAPES}"
    )


def redis_url(name: str) -> str:
    if not text(name):
        return ""
    url = _split(name, "redis", "rediss", "unix")
    if url and (url.path if url.scheme == "unix" else re.fullmatch(r"/?[0-9]*", url.path)):
        written = f"{url.scheme}:{text(name).partition(':')[2]}"
        with suppress(ValueError):
            redis_database(written)
            return written
    raise ImproperlyConfigured(f"{name} must look like redis://HOST:6379/0. {ESCAPES}")


def redis_database(url: str) -> int:
    return int(redis.ConnectionPool.from_url(url).connection_kwargs.get("db", 0))


def mail_server(name: str) -> dict[str, Any]:
    """Django's EMAIL_ settings."""
    if not text(name):
        return {"EMAIL_BACKEND": "django.core.mail.backends.dummy.EmailBackend"}
    url = _split(name, *environ.Env.EMAIL_SCHEMES)
    if url is None or (url.scheme in SMTP_PORTS and (not url.hostname or url.path.strip("/"))):
        raise ImproperlyConfigured(
            f"{name} must look like smtp+tls://USER:PASSWORD@HOST:587. {ESCAPES}"
        )
    config: dict[str, Any] = environ.Env.email_url_config(text(name))
    config["EMAIL_PORT"] = url.port or SMTP_PORTS.get(url.scheme)
    if url.port == SMTP_PORTS["smtp+ssl"]:  # That port speaks nothing else.
        config.update(EMAIL_USE_SSL=True, EMAIL_USE_TLS=False)
    return config


def misspelt() -> dict[str, str]:
    """Variables that nothing reads, each with the name that was probably meant."""
    names = {name.removeprefix("LUDO_"): name for name in known}
    return {
        name: names[meant]
        for name in sorted(os.environ.keys() - known)
        if name.startswith("LUDO_")
        for meant in difflib.get_close_matches(name.removeprefix("LUDO_"), names, 1, 0.75)
    }
