"""What the environment may say, and what a host is told when it is wrong."""

import os
import runpy
from unittest import mock

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command

from ludo_site.hosting import environment
from tests.cluster.stores import free_port
from tests.servers import ROOT, Server


def read(**variables):
    with mock.patch.dict(os.environ, variables):
        return runpy.run_path(f"{ROOT}/ludo_site/settings.py")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("LUDO_PACE", "fast"),
        ("LUDO_PACE", "-1"),
        ("LUDO_PACE", "nan"),
        ("LUDO_IDLE_SECONDS", "15m"),
        ("LUDO_IDLE_SECONDS", "inf"),
        ("LUDO_RECONNECT_SECONDS", "0"),
        ("LUDO_RATE_LIMITS", "onn"),
        ("LUDO_DEBUG", "maybe"),
        ("LUDO_PUBLIC_CHAT", "phrase"),
        ("LUDO_PUBLIC_URL", "ludo.example.org"),
        ("LUDO_PUBLIC_URL", "https://"),
        ("LUDO_PUBLIC_URL", "https://example.org/ludo"),
        ("LUDO_PUBLIC_URL", "https://example.org:port"),
        ("LUDO_PUBLIC_URL", "https://my site.example"),
        ("LUDO_PUBLIC_URL", "https://ann:hunter2@example.org"),
        ("LUDO_TRUSTED_PROXIES", "nginx"),
        ("LUDO_OIDC_ISSUER", "id.example.org"),
        ("LUDO_OIDC_ISSUER", "http://id.example.org"),
        ("LUDO_OIDC_CLIENT_AUTH", "jwt"),
        ("LUDO_SUPPORT_EMAIL", "example.org"),
        ("LUDO_FROM_EMAIL", "ludo@example.org\nBcc: all@example.org"),
        ("DATABASE_URL", "ludo"),
        ("DATABASE_URL", "mysql://ann:hunter2@db/ludo"),
        ("DATABASE_URL", "postgres://ann:hunter2@db"),
        ("DATABASE_URL", "postgres://ann:hunter2/3@db/ludo"),
        ("DATABASE_URL", "postgres://ann:hunter2@[db/ludo"),
        ("DATABASE_URL", "sqlite:///:memory:"),
        ("REDIS_URL", "localhost:6379"),
        ("REDIS_URL", "redis://:hunter2@cache/zero"),
        ("EMAIL_URL", "mail.example.org"),
        ("EMAIL_URL", "smtp://ann:hunter2#3@mail.example.org"),
    ],
)
def test_a_wrong_value_is_named_without_its_password(name, value):
    with pytest.raises(ImproperlyConfigured, match=f"^{name} (is|must) ") as refusal:
        read(**{name: value})
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "typed", "meant"),
    [
        ("LUDO_PUBLIC_URL", " HTTPS://Ludo.Example.org:443/\r", "https://ludo.example.org"),
        (
            "LUDO_PUBLIC_URL",
            "https://spillebrett.blåbær.example",
            "https://spillebrett.xn--blbr-roah.example",
        ),
        ("LUDO_PUBLIC_URL", "http://[2001:db8::1]:8000", "http://[2001:db8::1]:8000"),
        ("LUDO_RATE_LIMITS", "OFF ", False),
        ("LUDO_RATE_LIMITS", "", True),
        ("LUDO_PACE", "", 1),
        ("LUDO_PACE", " 0.5", 0.5),
        ("LUDO_SITE_NAME", "$pill", "$pill"),
        ("REDIS_URL", "unix:///run/redis/redis.sock", "unix:///run/redis/redis.sock"),
    ],
)
def test_what_people_type_is_understood(name, typed, meant):
    assert read(**{name: typed})[name] == meant


def test_postgres_may_be_reached_by_its_socket_or_with_an_escaped_password():
    local = read(DATABASE_URL="postgres:///ludo")["DATABASES"]["default"]
    assert (local["HOST"], local["NAME"]) == ("", "ludo")
    remote = read(DATABASE_URL="postgresql://ann:a%2Fb%40@db/ludo")["DATABASES"]["default"]
    assert (remote["HOST"], remote["PASSWORD"]) == ("db", "a/b@")


def test_sites_on_different_redis_databases_do_not_hear_each_other():
    def prefix(url):
        return read(REDIS_URL=url)["CHANNEL_LAYERS"]["default"]["CONFIG"]["prefix"]

    assert prefix("redis://cache") == prefix("redis://cache/0") != prefix("redis://cache/1")
    assert prefix("unix:///run/redis.sock?db=1") == prefix("redis://cache/1")


def test_mail_needs_the_public_url_and_gets_the_usual_port():
    with pytest.raises(ImproperlyConfigured, match="needs LUDO_PUBLIC_URL"):
        read(EMAIL_URL="smtp://mail.example.org")
    site = {"LUDO_PUBLIC_URL": "https://ludo.example.org"}
    assert read(EMAIL_URL="smtp+tls://mail.example.org", **site)["EMAIL_PORT"] == 587
    wrapped = read(EMAIL_URL="smtps://mail.example.org:465", **site)
    assert (wrapped["EMAIL_USE_SSL"], wrapped["EMAIL_USE_TLS"]) == (True, False)


def test_a_test_mail_says_what_became_of_it(settings, mailoutbox, capsys):
    with pytest.raises(CommandError, match="Set EMAIL_URL"):
        call_command("sendtestemail", "ann@example.org")
    settings.EMAIL_URL = "memorymail://"
    call_command("sendtestemail", "ann@example.org")
    assert mailoutbox[0].to == ["ann@example.org"]
    assert "took a mail" in capsys.readouterr().out
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
    with pytest.raises(CommandError, match="not sent.*refused"):  # noqa: RUF043
        call_command("sendtestemail", "ann@example.org")


def test_a_data_folder_that_cannot_be_used_is_named(tmp_path):
    (tmp_path / "secret-key").touch()
    with pytest.raises(ImproperlyConfigured, match="set LUDO_DATA_DIR"):
        read(LUDO_DATA_DIR=f"{tmp_path}/secret-key/data")
    with pytest.raises(ImproperlyConfigured, match="secret-key is empty"):
        read(LUDO_DATA_DIR=str(tmp_path))


def test_a_misspelt_name_is_noticed(monkeypatch):
    monkeypatch.setenv("LUDO_REDIS_URL", "redis://cache")
    monkeypatch.setenv("LUDO_PUBLICURL", "https://ludo.example.org")
    monkeypatch.setenv("LUDO_VERSION", "1")
    assert environment.misspelt() == {
        "LUDO_PUBLICURL": "LUDO_PUBLIC_URL",
        "LUDO_REDIS_URL": "REDIS_URL",
    }


def test_with_https_the_deployment_check_is_clean(tmp_path):
    site = Server(tmp_path, LUDO_PUBLIC_URL="https://ludo.example.org")
    assert "no issues" in site.manage("check", "--deploy", "--fail-level", "WARNING")


@pytest.mark.parametrize("ending", ["", "/ ", "/.well-known/openid-configuration"])
def test_an_issuer_is_the_same_however_it_is_pasted_and_needs_a_client(ending):
    issuer = {"LUDO_OIDC_ISSUER": f"https://ID.example.org/School{ending}"}
    settings = read(**issuer, LUDO_OIDC_CLIENT_ID="ludo")
    assert settings["LUDO_OIDC_ISSUER"] == "https://id.example.org/School"
    assert settings["LUDO_OIDC_NAME"] == "id.example.org"
    with pytest.raises(ImproperlyConfigured, match="LUDO_OIDC_CLIENT_ID"):
        read(**issuer)
