"""No request that another tab sent with an older cookie can sign anyone out."""

from copy import deepcopy
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts import players, sessions
from accounts.models import Player
from tests.accounts.conftest import PASSWORD, sign_in, sign_in_beside_a_socket
from tests.guests import Guest

NEW_PASSWORD = {"oldpassword": PASSWORD, "password1": "a better one", "password2": "a better one"}


def tab_of(browser):
    """Sends the cookies that the browser has now, whatever it is given later."""
    tab = Guest()
    tab.cookies = deepcopy(browser.cookies)
    return tab


@pytest.fixture(params=["sign up", "sign in", "new password"])
def late_tab(request, sign_up):
    browser = Guest("Guest")
    if request.param != "sign up":
        sign_up(browser if request.param == "new password" else Guest(), "Ann")
    tab = tab_of(browser)
    if request.param == "sign up":
        sign_up(browser, "Ann")
    elif request.param == "sign in":
        sign_in(browser, "Ann")
    else:
        browser.post("/accounts/password/change/", NEW_PASSWORD)
    assert browser.me["name"] == "Ann"
    return tab


def test_a_request_with_the_old_cookie_gets_no_cookie_and_makes_no_guest(late_tab):
    before = Player.objects.count()
    answers = [late_tab.get(path) for path in ("/", "/lobby/", "/accounts/", "/nowhere/")]
    answers += [late_tab.api("get", path) for path in ("me", "me/tables", "me/settings")]
    answers += [late_tab.api("post", "me", name="Bo"), late_tab.api("patch", "me/settings")]
    answers += [late_tab.api("post", "tables", computers=["easy"], players=2)]
    for answer in answers:
        assert not {"sessionid", sessions.SPARE_COOKIE} & set(answer.cookies), answer.request
    assert Player.objects.count() == before


def test_the_old_cookie_is_nobody(late_tab):
    answer = late_tab.api("get", "me")
    assert answer.json() == {"player": None, "stale": True}
    assert not answer.cookies


def test_a_browser_that_never_got_its_new_cookie_can_soon_start_afresh(late_tab):
    markers = Session.objects.filter(pk__startswith="was-")
    markers.update(expire_date=timezone.now() - timedelta(seconds=1))
    assert late_tab.call("post", "me", name="Bo")["player"]["name"] == "Bo"


def test_an_ordinary_answer_sets_no_cookie(db):
    guest = Guest("Ann")
    guest.api("get", "me")
    assert not guest.api("get", "me").cookies


def test_a_request_that_a_sign_in_overtakes_in_the_server_sets_no_cookie(sign_up, monkeypatch):
    def signed_up_meanwhile(player):
        monkeypatch.undo()
        sign_up(browser, "Ann")

    browser = Guest("Guest")
    session = browser.session
    session["visited"] = "2001-01-01"
    session.save()
    monkeypatch.setattr(players, "describe", signed_up_meanwhile)
    answer = tab_of(browser).api("get", "me")
    assert answer.status_code == 200
    assert "sessionid" not in answer.cookies


@pytest.mark.parametrize("guest", [True, False])
def test_a_first_visit_that_is_answered_last_takes_nothing_away(sign_up, guest):
    slow_answer = Guest().api("get", "me")
    browser = Guest("Ann")
    if not guest:
        sign_up(browser, "Ann")
    me, key = browser.me, browser.cookies["sessionid"].value
    browser.cookies.update(slow_answer.cookies)
    assert browser.me == me
    assert browser.cookies["sessionid"].value == key


def test_signing_out_ends_both_cookies_and_leaves_room_for_a_guest(sign_up):
    browser = Guest()
    sign_up(browser, "Ann")
    copy = tab_of(browser)
    browser.post("/accounts/logout/")
    assert copy.call("get", "me") == browser.call("get", "me") == {"player": None}
    browser.call("post", "me", name="Bo")
    assert browser.me["name"] == "Bo"


def test_a_page_that_hears_of_the_sign_in_on_its_socket_does_not_undo_it(visit, server):
    sign_in_beside_a_socket(visit, "Socket first", server, server)
