"""Accounts as people use them: slowly, with a second tap, a second tab and a poor line."""

import re
from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import expect

from tests.accounts.conftest import PASSWORD
from tests.accounts.members.mail_server import MailServer
from tests.browser.fingers import double_tap, tap
from tests.browser.playing import INSTANT, click, glance, sit_down
from tests.browser.proxy import Proxy
from tests.browser.tables import dialog, set_hidden

NEW_PASSWORD = "another good one"


@pytest.fixture
def network(server):
    with closing(Proxy(server.port)) as proxy:
        yield proxy


def make_member(visitor, name, email=""):
    fields = {"username": name, "email": email, "password1": PASSWORD, "password2": PASSWORD}
    assert visitor.submit("/accounts/signup/", **fields).is_redirect
    return visitor


@contextmanager
def until_connected(page):
    """People take longer to type than a page takes to open its socket."""
    heard = []
    page.on("websocket", lambda socket: socket.once("framereceived", lambda _: heard.append(1)))
    yield
    for _ in range(600):
        if heard:
            return
        page.wait_for_timeout(50)
    raise AssertionError("The page's socket never connected")


def visit_page(page, path):
    with until_connected(page):
        page.goto(path)


def send(page, button, how=double_tap, **fields):
    for name, value in fields.items():
        page.locator(f"main [name={name}]").fill(value)
    how(page.locator("main").get_by_role("button", name=button, exact=True))


def expect_member(page, name):
    set_hidden(page, False)
    expect(page.locator("#my-name")).to_have_text(name)
    expect(page.locator("html")).to_have_attribute("data-started", "1")
    me = page.request.get("/api/v1/me").json()["player"]
    assert (me["name"], me["guest"]) == (name, False)


def test_a_guest_signs_in_from_the_table_and_plays_on_in_both_tabs(browse, visit):
    make_member(visit(), "Midgame")
    page = browse("Guest", phone=True, settings=INSTANT)
    code = sit_down(page, computers=["easy"])
    other_tab = page.context.new_page()
    other_tab.goto(f"/t/{code}/")
    glance(other_tab)

    page.bring_to_front()
    tap(page.locator("#menu-button"))
    with until_connected(page):
        tap(dialog(page, "table-menu").get_by_role("link", name="Sign in"))
    send(page, "Sign in", login="Midgame", password=PASSWORD)
    page.wait_for_url(f"/t/{code}/")

    for tab in (page, other_tab):
        tab.bring_to_front()
        expect(tab.locator(".game")).to_contain_text("Midgame")
        expect(tab.locator(".game")).to_have_attribute("data-phase", re.compile("roll|move"))
        seen = glance(tab)
        click(tab, seen)
        for each in (page, other_tab):
            glance(each, seen["seq"] + 1)
    other_tab.locator("#menu-button").click()
    expect(dialog(other_tab, "table-menu")).to_contain_text("Rules")
    expect(dialog(other_tab, "table-menu")).not_to_contain_text("Sign in")


def test_signing_up_and_a_new_password_leave_both_tabs_signed_in(browse):
    page = browse("Guest", phone=True)
    other_tab = page.context.new_page()
    visit_page(other_tab, "/lobby/")
    page.bring_to_front()
    visit_page(page, "/accounts/signup/")
    send(page, "Sign up", username="Two tabs", password1=PASSWORD, password2=PASSWORD)
    expect(page.get_by_text("Welcome, Two tabs!")).to_be_visible()
    for tab in (other_tab, page):
        expect_member(tab, "Two tabs")

    visit_page(page, "/accounts/password/change/")
    new = {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    with until_connected(other_tab):
        send(page, "Change password", oldpassword=PASSWORD, **new)
    expect(page.get_by_text("Your password has been changed.")).to_be_visible()
    for tab in (other_tab, page):
        expect_member(tab, "Two tabs")


@pytest.mark.parametrize(("form", "button"), [("signup", "Sign up"), ("login", "Sign in")])
def test_after_an_answer_is_lost_trying_again_signs_in_with_the_seat_kept(
    browse, visit, network, form, button
):
    name = f"Lost {form}"
    fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    if form == "login":
        make_member(visit(), name)
        fields = {"login": name, "password": PASSWORD}
    page = browse("Guest", at=network, phone=True)
    code = page.visitor.open_table(private=True)
    visit_page(page, f"/accounts/{form}/")
    network.drop_before_answering(b"POST /accounts/")
    with page.expect_event("requestfailed", lambda request: request.method == "POST"):
        send(page, button, how=tap, **fields)
    page.wait_for_url("chrome-error://chromewebdata/")

    network.mend()
    page.goto(f"/accounts/{form}/")
    send(page, button, **fields)
    expect(page.get_by_text(f"Welcome, {name}!")).to_be_visible()
    expect_member(page, name)
    assert code in page.request.get("/api/v1/me/tables").text()


def test_a_visitors_other_tab_learns_of_the_sign_in_when_looked_at(browse, visit):
    make_member(visit(), "Looked at")
    page = browse(phone=True)
    other_tab = page.context.new_page()
    visit_page(other_tab, "/lobby/")
    page.bring_to_front()
    page.goto("/accounts/login/")
    send(page, "Sign in", login="Looked at", password=PASSWORD)
    expect(page.get_by_text("Welcome, Looked at!")).to_be_visible()
    expect_member(other_tab, "Looked at")


def test_a_forgotten_password_is_replaced_through_a_mail(browse, visit, start_server):
    with MailServer() as smtp:
        site = start_server(EMAIL_URL=smtp.url, LUDO_PUBLIC_URL="http://ludo.example.org")
        make_member(visit(at=site), "Forgetful", "f@example.org")
        page = browse("Guest", at=site, phone=True)
        visit_page(page, "/accounts/password/reset/")
        send(page, "Send the link", email="f@example.org")
        expect(page.get_by_text("a link is on its way")).to_be_visible()
        assert len(smtp.inbox) == 2, "One to confirm the address, and one for the password"

        from_mail = page.context.new_page()
        visit_page(from_mail, smtp.last_link())
    send(from_mail, "Change password", password1=NEW_PASSWORD, password2=NEW_PASSWORD)
    with until_connected(from_mail):
        tap(from_mail.locator("main").get_by_role("link", name="Sign in"))
    send(from_mail, "Sign in", login="Forgetful", password=NEW_PASSWORD)
    expect(from_mail.get_by_text("Welcome, Forgetful!")).to_be_visible()
    for tab in (from_mail, page):
        expect_member(tab, "Forgetful")
