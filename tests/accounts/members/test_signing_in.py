import threading
import time
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import pytest
from allauth.mfa.recovery_codes.internal.auth import RecoveryCodes
from allauth.mfa.totp.internal import auth as totp
from django.contrib.auth import hashers
from django.db import connection

from accounts.members import hashing
from accounts.models import User
from tests.accounts.conftest import PASSWORD, sign_in
from tests.guests import Guest

SIGN_UP = {
    "username": "Ann",
    "email": "a@example.org",
    "password1": PASSWORD,
    "password2": PASSWORD,
}
FORMS = {"signup": SIGN_UP, "login": {"login": "Ann", "password": PASSWORD}}
SECOND_STEP = "/accounts/2fa/authenticate/"


def with_form_open():
    """A guest whose forms are checked for their CSRF token, and that token."""
    guest = Guest("Guest")
    guest.api("get", "me")
    guest.handler.enforce_csrf_checks = True
    return guest, {"csrfmiddlewaretoken": guest.cookies["csrftoken"].value, "next": "/lobby/"}


@pytest.mark.parametrize("first_answer", ["arrived", "lost"])
@pytest.mark.parametrize("form", FORMS)
def test_a_form_that_is_sent_twice_ends_signed_in(sign_up, form, first_answer):
    if form == "login":
        sign_up(Guest(), "Ann")
    guest, hidden = with_form_open()
    cookies = deepcopy(guest.cookies)
    guest.post(f"/accounts/{form}/", FORMS[form] | hidden)
    if first_answer == "lost":
        guest.cookies = cookies
    assert guest.post(f"/accounts/{form}/", FORMS[form] | hidden)["Location"] == "/lobby/"
    assert (guest.me["name"], guest.me["guest"], User.objects.count()) == ("Ann", False, 1)


def test_a_second_sign_up_that_overtakes_the_first_ends_signed_in(db, monkeypatch):
    def slow_hash(user, password):
        monkeypatch.undo()
        twin.post("/accounts/signup/", SIGN_UP | hidden)

    (guest, hidden), twin = with_form_open(), Guest()
    before, twin.cookies = guest.me, deepcopy(guest.cookies)
    monkeypatch.setattr(User, "set_password", slow_hash)
    assert guest.post("/accounts/signup/", SIGN_UP | hidden)["Location"] == "/lobby/"
    assert guest.me == twin.me == {**before, "name": "Ann", "guest": False}


def test_signing_up_again_takes_the_same_browser_and_the_same_password(db):
    (guest, hidden), (stranger, theirs) = with_form_open(), with_form_open()
    cookies = deepcopy(guest.cookies)
    guest.post("/accounts/signup/", SIGN_UP | hidden)
    guest.cookies = cookies
    wrong = {"password1": "something else", "password2": "something else"}
    for browser, fields in ((guest, hidden | wrong), (stranger, theirs)):
        assert "A member has that name" in browser.post("/accounts/signup/", SIGN_UP | fields).text


@pytest.mark.parametrize("path", ["/accounts/signup/", "/accounts/login/", SECOND_STEP])
def test_the_forms_still_need_their_token(db, path):
    assert with_form_open()[0].post(path, SIGN_UP | FORMS["login"]).status_code == 403


def test_wrong_passwords_have_one_count_for_an_account(sign_up):
    sign_up(Guest(), "Ann", "ann@example.org")
    sign_up(Guest(), "Bo")
    for n, login in enumerate(["Ann", "ANN@example.org"] * 5):
        assert "Too many" not in sign_in(Guest(HTTP_HOST=f"host{n}.test"), login, "wrong").text
    assert "Too many" in sign_in(Guest(HTTP_HOST="another.test"), "ann").text
    assert sign_in(Guest(), "Bo").status_code == 302


def test_the_second_step_takes_the_last_code_or_a_recovery_code(sign_up, monkeypatch):
    def signs_in_with(code):
        visitor = Guest()
        assert "recovery codes" in visitor.get(sign_in(visitor, "Ann")["Location"]).text
        visitor.post(SECOND_STEP, {"code": code})
        return visitor.me is not None

    def code_of(periods_ago):
        return totp.format_hotp_value(totp.hotp_value(secret, int(now) // 30 - periods_ago))

    sign_up(Guest(), "Ann")
    user, secret, now = User.objects.get(), "A" * 32, time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    totp.TOTP.activate(user, secret)
    assert not signs_in_with(code_of(2))
    assert signs_in_with(code_of(1))
    assert not signs_in_with(code_of(1)), "A code works once"
    assert signs_in_with(RecoveryCodes.activate(user).get_unused_codes()[0])


@pytest.fixture
def queued_hashing(settings, monkeypatch):
    from ludo_site.settings import PASSWORD_HASHERS

    settings.PASSWORD_HASHERS = PASSWORD_HASHERS
    monkeypatch.setattr(hashers.PBKDF2PasswordHasher, "iterations", 10)


def test_a_crowd_hashes_on_few_threads_and_holds_no_connection(
    transactional_db, queued_hashing, monkeypatch
):
    def pbkdf2(*args, **kwargs):
        hashed_on.add(threading.current_thread())
        return real(*args, **kwargs)

    def check(_):
        right = User.objects.get().check_password(PASSWORD)
        return right, connection.connection

    stored = hashers.PBKDF2PasswordHasher().encode(PASSWORD, "s" * 22)
    User.objects.create(username="Ann", password=stored)
    real, hashed_on = hashers.pbkdf2, set()
    monkeypatch.setattr(hashers, "pbkdf2", pbkdf2)
    with ThreadPoolExecutor(10) as crowd:
        assert set(crowd.map(check, range(40))) == {(True, None)}
    assert len(hashed_on) <= hashing.THREADS
    assert all(thread.name.startswith("hashing") for thread in hashed_on)


def test_past_the_length_of_the_queue_a_sign_in_is_asked_to_wait(db, queued_hashing, monkeypatch):
    monkeypatch.setattr(hashing, "_places", threading.Semaphore(0))
    assert sign_in(Guest(), "Ann").status_code == 429
