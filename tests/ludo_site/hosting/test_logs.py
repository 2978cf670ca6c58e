"""Logs say what failed and where, and hold no secrets, seeds or chat."""

import asyncio
import io
import logging
import secrets
import traceback

import pytest
from allauth.account.views import PasswordResetFromKeyView
from django.db import IntegrityError, transaction
from django.test import Client

from games.models import Game

# Made up here, so that no line of source in a traceback holds it.
SECRET = secrets.token_hex(8)


@pytest.fixture
def log():
    """What the site's own handler writes."""
    handler = next(handler for handler in logging.root.handlers if handler.name == "console")
    usual = handler.setStream(stream := io.StringIO())
    yield stream.getvalue
    handler.setStream(usual)
    assert SECRET not in stream.getvalue()


def fail(*arguments, **options):
    raise KeyError(SECRET)


@pytest.mark.django_db
def test_a_failed_request_is_named_by_its_route(log, monkeypatch):
    monkeypatch.setattr(PasswordResetFromKeyView, "dispatch", fail)
    client = Client(raise_request_exception=False)
    assert client.get(f"/accounts/password/reset/key/1-{SECRET}/?code={SECRET}").status_code == 500
    assert "500 for /accounts/password/reset/key/" in log()
    assert "in fail" in log()
    assert log().endswith("KeyError\n")


@pytest.mark.django_db
def test_a_suspicious_request_is_not_quoted(log, client):
    assert client.get(f"/t/{SECRET}/", headers={"Host": f"{SECRET} !"}).status_code == 400
    assert "DisallowedHost" in log()
    assert "Traceback" not in log()


@pytest.mark.django_db
def test_a_row_that_the_database_refused_is_not_quoted(log):
    try:
        with transaction.atomic():
            Game.objects.create(server_seed=SECRET, public=None)
    except IntegrityError:
        logging.getLogger("wire.background").exception("A background job failed")
    assert "A background job failed" in log()
    assert "(sqlstate 23502)" in log() or "SQLITE_CONSTRAINT_NOTNULL" in log()


async def test_the_event_loop_does_not_quote_arguments(log):
    asyncio.get_running_loop().call_soon(fail, SECRET)
    await asyncio.sleep(0)
    assert "Exception in callback fail" in log()


def test_libraries_keep_their_words_but_not_their_values(log):
    logger = logging.getLogger("daphne.server")
    logger.warning("Connection %s took %d s: %r", f"/t/{SECRET}/", 10, OSError(32, SECRET))
    assert "Connection … took 10 s: BrokenPipeError (errno 32)" in log()
    try:
        fail()
    except KeyError:
        logger.error(traceback.format_exc())
    assert "in fail" in log()
