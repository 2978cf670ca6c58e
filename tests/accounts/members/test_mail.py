import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from allauth.account.models import EmailAddress
from allauth.account.views import EmailView

from accounts.members import mail
from tests.accounts.conftest import PASSWORD, sign_in
from tests.accounts.members.mail_server import MailServer
from tests.guests import Guest
from tests.servers import wait_until

FAILED = "could not send the mail"
CLAIMS = ("have sent", "we sent", "on its way")
EMAIL_PAGE, RESET_PAGE = "/accounts/email/", "/accounts/password/reset/"


@pytest.fixture
def smtp(settings, monkeypatch):
    with MailServer() as server:
        settings.EMAIL_URL, settings.LUDO_PUBLIC_URL = server.url, "http://ludo.example.org"
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
        settings.ACCOUNT_EMAIL_VERIFICATION, settings.ACCOUNT_CHANGE_EMAIL = "optional", True
        monkeypatch.setattr(EmailView, "template_name", "account/email_change.html")
        yield server


def on_email_page(member, action, email):
    return member.post(EMAIL_PAGE, {f"action_{action}": "", "email": email}, follow=True).text


def test_an_address_is_confirmed_and_a_password_reset_by_mail(sign_up, smtp):
    member, forgetful = Guest(), Guest()
    assert "have sent" in sign_up(member, "Zoë 🩷", "zoe@example.org", follow=True).text
    assert smtp.inbox[0]["To"] == "zoe@example.org"
    assert "Zoë 🩷" in smtp.inbox[0].get_content()
    member.post(smtp.last_link())
    assert EmailAddress.objects.get().verified

    page = forgetful.post(RESET_PAGE, {"email": "zoe@example.org"}, follow=True)
    assert "on its way" in page.text
    form = forgetful.get(smtp.last_link())["Location"]
    forgetful.post(form, {"password1": "another good one", "password2": "another good one"})
    sign_in(forgetful, "zoë 🩷", "another good one")
    assert forgetful.me["guest"] is False


@pytest.mark.parametrize("fault", ["421 Try later", "550 No", "stalls", "queue is full"])
def test_a_mail_that_fails_is_never_said_to_be_sent(sign_up, smtp, settings, monkeypatch, fault):
    smtp.refusal = fault
    if fault == "stalls":
        settings.EMAIL_TIMEOUT = 0.1
        smtp.answering.clear()
    elif fault == "queue is full":
        smtp.refusal = None
        monkeypatch.setattr(mail, "_places", threading.Semaphore(0))
    member = Guest()
    for page in (
        sign_up(member, "Ann", "a@example.org", follow=True).text,
        on_email_page(member, "send", "a@example.org"),
        Guest().post(RESET_PAGE, {"email": "a@example.org"}, follow=True).text,
        on_email_page(member, "add", "b@example.org"),
    ):
        assert FAILED in page
        assert not [claim for claim in CLAIMS if claim in page]
    assert member.me["guest"] is False


def test_a_mail_that_failed_can_be_asked_for_again_at_once(sign_up, smtp):
    member, smtp.refusal = Guest(), "421 Try later"
    sign_up(member, "Ann", "a@example.org", follow=True)
    smtp.refusal = None
    assert "have sent" in on_email_page(member, "send", "a@example.org")
    assert len(smtp.inbox) == 1


def test_a_stalled_mail_server_holds_no_database_connection(postgres, start_server, visit):
    crowd = 18  # The pool has 16.
    with MailServer() as smtp, ThreadPoolExecutor(crowd) as threads:
        site = start_server(
            DATABASE_URL=postgres.new_database(),
            EMAIL_URL=smtp.url,
            LUDO_PUBLIC_URL="http://ludo.example.org",
        )
        member, address = visit(at=site), {"email": "a@example.org"}
        passwords = {"password1": PASSWORD, "password2": PASSWORD}
        member.submit("/accounts/signup/", username="Ann", **address, **passwords)
        visitors = [visit(at=site) for _ in range(crowd)]
        smtp.answering.clear()
        resets = [threads.submit(each.submit, RESET_PAGE, **address) for each in visitors]
        wait_until(lambda: smtp.held == crowd, "every mail to reach the server")
        assert member.http.get("/healthz").status_code == 200
        assert member.get("me")["player"]["name"] == "Ann"
        smtp.answering.set()
        assert all(reset.result().is_redirect for reset in resets)


def test_the_email_page_refuses_another_members_address(sign_up, smtp):
    member = Guest()
    sign_up(Guest(), "Ann", "ann@example.org")
    sign_up(member, "Bo")
    assert "already registered" in on_email_page(member, "add", "ANN@example.org")
    assert EmailAddress.objects.count() == len(smtp.inbox) == 1


def test_an_address_can_be_removed_whether_confirmed_or_not(sign_up, smtp):
    member = Guest()
    sign_up(member, "Ann", "old@example.org")
    member.post(smtp.last_link())
    assert on_email_page(member, "add", "new@example.org").count("Remove this address") == 2
    for address in ("old@example.org", "new@example.org"):
        on_email_page(member, "remove", address)
    assert (EmailAddress.objects.count(), member.player.user.email) == (0, "")


def test_an_address_can_be_removed_at_a_site_that_sends_no_mail(sign_up):
    member = Guest()
    sign_up(member, "Ann", "ann@example.org")
    assert EMAIL_PAGE in member.get("/accounts/").text
    assert "Remove this address" in member.get(EMAIL_PAGE).text
    on_email_page(member, "remove", "ann@example.org")
    assert member.player.user.email == ""
