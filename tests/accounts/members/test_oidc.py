"""Signing in with an OpenID Connect provider."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import pytest
from allauth.account.models import EmailAddress
from allauth.mfa.totp.internal.auth import TOTP, generate_totp_secret
from allauth.socialaccount.models import SocialAccount
from django.contrib.sessions.models import Session

from accounts.members.oidc import pages
from accounts.models import User
from tests import clients
from tests.accounts.conftest import PASSWORD, sign_in
from tests.accounts.members.oidc_server import OidcServer
from tests.guests import Guest
from tests.own_site import choose
from tests.servers import wait_until

START, NAME = "/accounts/oidc/", "/accounts/oidc/name/"
DISCOVERY = "/.well-known/openid-configuration"
SITE = "http://ludo.example.org"


@pytest.fixture(scope="module")
def running():
    with OidcServer() as server:
        yield server


@pytest.fixture
def school(running, settings, db):
    settings.LUDO_PUBLIC_URL = SITE
    for name, value in running.register(SITE).items():
        setattr(settings, name, value)
    yield running
    running.answers.clear()
    running.answering.set()


def go_through(school, client, subject, **fields):
    return client.get(school.authorize(client.post(START, fields), sub=subject), follow=True)


def join(school, subject, name):
    client = Guest()
    go_through(school, client, subject)
    assert client.post(NAME, {"username": name}).status_code == 302
    return client


def connect(school, member, subject):
    asked = go_through(school, member, subject, connect="")
    if asked.request["PATH_INFO"] != "/accounts/reauthenticate/":
        return asked
    return member.post("/accounts/reauthenticate/", {"password": PASSWORD}, follow=True)


def test_it_is_off_by_default(db):
    assert "oidc" not in Guest().get("/accounts/login/").text
    assert Guest().post(START).status_code == 404
    assert Guest().get(f"{START}callback/?code=1&state=2").status_code == 404


def test_no_page_calls_the_provider_until_its_button_is_pressed(school):
    school.asked.clear()
    for path in ("/accounts/login/", "/accounts/signup/", START):
        page = Guest().get(path, follow=True).text
        assert "Sign in with Hill School" in page
        assert school.url not in page
    assert "Hill School learns" in Guest().get("/privacy/").text
    assert not school.asked


def test_a_guest_who_signs_up_keeps_their_player_name_and_seat(school):
    ann = Guest("Ann")
    player, table = ann.id, f"/t/{ann.open_table()}/"
    school.describe("1", name="Ann Berg")
    assert 'value="Ann"' in go_through(school, ann, "1", next=table).text
    assert ann.post(NAME, {"username": "Ann"}).url == table
    assert (ann.id, ann.me["guest"]) == (player, False)
    assert ann.player.seats.count() == 1
    assert ann.post(NAME, {"username": "Ann"}).status_code == 302  # a second tap
    assert User.objects.count() == 1


def test_a_guest_who_signs_in_hands_their_seat_to_the_member(school):
    member, guest = join(school, "1", "Ann"), Guest("Visitor")
    guest.open_table()
    go_through(school, guest, "1")
    assert guest.id == member.id
    assert guest.player.seats.count() == 1


def test_the_providers_name_is_only_a_suggestion_and_a_members_is_refused(school, sign_up):
    sign_up(Guest(), "Paula")
    school.describe("2", given_name="PauIa", name=["odd"])
    newcomer = Guest()
    assert 'value="PauIa"' in go_through(school, newcomer, "2").text
    assert "A member has that name" in newcomer.post(NAME, {"username": "PauIa"}).text
    newcomer.post(NAME, {"username": "ポーラ"})
    assert newcomer.me["name"] == "ポーラ"


def test_neither_a_matching_address_nor_a_claim_gives_an_account_or_rights(school):
    boss = User.objects.create_superuser("Boss", "boss@example.org", PASSWORD)
    EmailAddress.objects.create(user=boss, email=boss.email, verified=True, primary=True)
    claims = {"email": boss.email, "email_verified": True, "preferred_username": "Boss"}
    school.describe("3", **claims, is_staff=True, is_superuser=True, groups=["admin"])
    other = Guest()
    go_through(school, other, "3")
    assert other.me is None
    other.post(NAME, {"username": "Other", "email": boss.email, "is_staff": "on"})
    user = other.player.user
    assert (user.username, user.email, user.is_staff, user.is_superuser) == ("Other", "", 0, 0)
    assert not boss.socialaccount_set.exists()


def test_the_same_id_at_another_issuer_is_another_person(school, settings):
    join(school, "1", "Ann")
    with OidcServer() as club:
        for name, value in club.register(SITE).items():
            setattr(settings, name, value)
        assert go_through(club, Guest(), "1").request["PATH_INFO"] == NAME


def test_a_provider_may_want_the_secret_posted(school, settings):
    for name, value in school.register(SITE, "client_secret_post").items():
        setattr(settings, name, value)
    assert "not working just now" in go_through(school, Guest(), "1").text
    settings.LUDO_OIDC_CLIENT_AUTH = "post"
    assert join(school, "1", "Ann").me["name"] == "Ann"


def test_only_the_id_is_kept_and_it_is_downloaded_and_deleted(school):
    school.describe("4", name="Ann Berg", birthdate="2015-01-01")
    ann = join(school, "4", "Ann")
    kept = [session.get_decoded() for session in Session.objects.all()]
    kept += [*SocialAccount.objects.values(), *User.objects.values()]
    assert not re.search("Berg|2015-01-01|token", str(kept))
    account = ann.get("/accounts/my-data.json").json()["account"]
    assert account["signs_in_with"] == [{"provider": school.url, "uid": "4"}]
    ann.post("/accounts/delete/", {"csrfmiddlewaretoken": ""})
    assert not User.objects.exists()
    assert not SocialAccount.objects.exists()


def test_a_member_connects_with_their_password_and_disconnects(school, sign_up):
    ann, bo, phone = Guest(), Guest(), Guest()
    sign_up(ann, "Ann")
    sign_up(bo, "Bo")
    go_through(school, ann, "5", connect="")
    assert not SocialAccount.objects.exists()
    assert "Disconnect Hill School" in connect(school, ann, "5").text
    assert "connected to another member" in connect(school, bo, "5").text
    go_through(school, phone, "5")
    assert phone.id == ann.id
    assert "Connect Hill School" in ann.post(f"{START}disconnect/", follow=True).text
    assert not SocialAccount.objects.exists()


def test_the_only_way_in_stays_until_there_is_a_password(school):
    ann = join(school, "1", "Ann")
    assert "Set a password" in ann.post(f"{START}disconnect/", follow=True).text
    assert SocialAccount.objects.exists()
    passwords = {"password1": PASSWORD, "password2": PASSWORD}
    assert "Disconnect" in ann.post("/accounts/password/set/", passwords, follow=True).text
    sign_in(phone := Guest(), "Ann")
    assert phone.id == ann.id


def test_the_second_step_is_still_asked_for(school):
    TOTP.activate(join(school, "1", "Ann").player.user, generate_totp_secret())
    phone = Guest()
    assert go_through(school, phone, "1").request["PATH_INFO"] == "/accounts/2fa/authenticate/"
    assert phone.me is None


def test_closed_sign_up_and_invitations_hold_for_the_provider_too(school):
    ann, phone = join(school, "1", "Ann"), Guest()
    choose(sign_up=False, invitation_only=True)
    assert "takes no new accounts" in go_through(school, Guest(), "2").text
    assert go_through(school, phone, "1").request["PATH_INFO"] == "/invitation/"
    assert phone.id == ann.id


def test_the_way_back_works_once_in_the_browser_that_set_out_and_stays_on_the_site(school):
    ann, phone, other = join(school, "1", "Ann"), Guest(), Guest()
    back = school.authorize(phone.post(START, {"next": "https://other.example/"}), sub="1")
    assert "another browser" in other.get(back, follow=True).text
    assert other.me is None
    assert [phone.get(back).url for _ in range(2)] == ["/", "/"]
    assert phone.id == ann.id


def test_a_name_left_unchosen_or_chosen_elsewhere_makes_no_account(school):
    late, second = Guest(), Guest("Guest")
    go_through(school, late, "1")
    go_through(school, second, "1")
    with mock.patch.object(pages, "time", wraps=time) as clock:
        clock.time.return_value = time.time() + pages.NAMING_SECONDS
        assert "took too long" in late.post(NAME, {"username": "Late"}, follow=True).text
    join(school, "1", "Ann")
    assert "try again" in second.post(NAME, {"username": "Second"}, follow=True).text
    assert (second.me["name"], second.me["guest"]) == ("Guest", True)
    assert User.objects.get().username == "Ann"


def test_a_refusal_is_told_and_keeps_the_guest_and_where_they_were_going(school):
    ann = Guest("Ann")
    page = ann.get(
        school.authorize(ann.post(START, {"next": "/lobby/"}), action="deny"), follow=True
    )
    assert "did not sign you in" in page.text
    assert ann.me["name"] == "Ann"
    refused = school.authorize(ann.post(START, {"next": "/lobby/"}), sub="1")
    page = ann.get(refused.replace("code=", "error=access_denied&x="), follow=True)
    assert 'value="/lobby/"' in page.text


@pytest.mark.parametrize(
    ("path", "status", "text", "logged"),
    [
        (DISCOVERY, 404, "", "HTTPError 404"),
        (DISCOVERY, 200, "<html>", "JSONDecodeError"),
        (DISCOVERY, 200, "{}", "gives no issuer"),
        ("/oauth2/token", 401, '{"error": "a secret"}', "id or secret"),
        ("/oauth2/token", 200, '{"access_token": "a secret"}', "HTTPError"),
        ("/userinfo", 200, '{"sub": "a secret"}', "not of the person"),
    ],
)
def test_a_wrong_answer_signs_nobody_in_and_is_logged(school, caplog, path, status, text, logged):
    join(school, "1", "Ann")
    phone = Guest()
    back = school.authorize(phone.post(START), sub="1")
    school.answers[path] = status, text
    assert "not working just now" in phone.get(back, follow=True).text
    assert phone.me is None
    assert logged in caplog.text
    assert "a secret" not in caplog.text


def test_a_provider_that_hangs_is_given_up_on(school, settings, caplog):
    settings.SOCIALACCOUNT_REQUESTS_TIMEOUT = 0.05
    school.answering.clear()
    assert "not working just now" in Guest().post(START, follow=True).text
    assert "Timeout" in caplog.text


def test_games_go_on_while_a_class_waits_for_the_provider(postgres, start_server, visit):
    crowd = 18  # The pool has 16.
    with OidcServer() as school, ThreadPoolExecutor(crowd) as threads:
        site = start_server(DATABASE_URL=postgres.new_database(), **school.register(SITE))
        pupils = [visit(at=site) for _ in range(crowd)]
        ann, bo = visit("Ann", site), visit("Bo", site)
        school.answering.clear()
        waiting = [threads.submit(pupil.submit, START) for pupil in pupils]
        wait_until(lambda: len(school.held) == crowd, "every call to reach the provider")
        clients.play(clients.start(ann, bo), lambda state: state["seq"] >= 4)
        assert not any(call.done() for call in waiting)
        school.answering.set()
        assert all("Refresh" in call.result().headers for call in waiting)
