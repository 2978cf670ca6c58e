"""The admin's page for the host's own site, and what it does to the pages."""

import pytest
from allauth.mfa.adapter import get_adapter
from django.conf import settings as site_settings
from django.contrib.admin.models import LogEntry
from django.contrib.staticfiles import finders
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import logos, own_site
from tests.guests import Guest
from tests.own_site import PAGE, choose, filled_in


@pytest.fixture
def save(staff, committing):
    def save(page=None, **fields):
        with committing():
            return staff.post(PAGE, filled_in(page or staff.get(PAGE).text, **fields))

    return save


def test_only_the_staff_can_change_the_site(member):
    for visitor in (Guest("Ann"), member("Bo")):
        visitor.post(PAGE, filled_in('name="version"', chosen_name="Mine"))
    assert own_site.stored() == own_site.Choices()


def test_the_name_and_the_logo_are_on_the_pages_the_phone_and_a_links_preview(save, staff, ann):
    save(chosen_name="  Klasse\n5 <b> ", logo="book", welcome="Hi & <i>welcome</i>")
    table = f"/t/{ann.open_table()}/"
    for path in ("/", "/faq/", "/nowhere/", "/accounts/login/", table):
        page = Guest().get(path).text
        assert "Klasse 5 &lt;b&gt;" in page
        assert 'href="/static/img/logos/book/logo.svg"' in page
    assert "/static/img/logos/book/preview.png" in ann.get(table).text
    assert "Hi &amp; &lt;i&gt;welcome&lt;/i&gt;" in ann.get("/").text
    assert "Klasse 5 &lt;b&gt; admin" in staff.get("/admin/").text
    manifest = ann.get("/manifest.webmanifest").json()
    assert manifest["name"] == "Klasse 5 <b>"
    assert all("/logos/book/" in icon["src"] for icon in manifest["icons"])


def test_mails_and_authenticator_apps_get_the_name(save, staff, settings, mailoutbox):
    settings.EMAIL_URL, settings.LUDO_PUBLIC_URL = "smtp://localhost", "http://testserver"
    staff.user.email = "sam@example.org"
    staff.user.save()
    save(chosen_name="Hytta, på fjellet")
    Guest().post("/accounts/password/reset/", {"email": "sam@example.org"})
    [mail] = mailoutbox
    assert mail.subject.startswith("[Hytta, på fjellet] ")
    assert "Ludo" not in mail.subject + mail.body + str(mail.message()["From"])

    assert get_adapter().get_totp_issuer() == "Hytta, på fjellet"


def test_every_logo_has_all_its_files():
    usual = site_settings.FILES_DIR / "static" / "img"
    files = ["logo.svg", "preview.png", *(path.name for path in usual.glob("icon-*.png"))]
    assert len(files) == 6
    for folder in logos.FOLDERS.values():
        assert all(finders.find(f"{folder}/{file}") for file in files), folder


def test_the_environment_wins_and_the_page_says_so(save, staff, settings):
    save(chosen_name="Club")
    assert "LUDO_" not in staff.get(PAGE).text
    settings.LUDO_SITE_NAME, settings.LUDO_SITE_NAME_IS_SET = "School", True
    settings.LUDO_PHRASES_ONLY = True
    page = staff.get(PAGE).text
    assert "LUDO_SITE_NAME is set" in page
    assert "LUDO_PUBLIC_CHAT is set" in page
    save(chosen_name="Other", welcome="Hello")
    assert own_site.current().name == "School"
    settings.LUDO_SITE_NAME_IS_SET = False
    assert own_site.current().name == "Club"


@pytest.mark.parametrize(
    ("field", "path"), [("imprint", "/imprint/"), ("conduct", "/house-rules/")]
)
def test_a_page_of_ones_own_is_plain_text_and_open_behind_the_gate(save, field, path):
    assert Guest().get(path).status_code == 404
    assert path not in Guest().get("/").text
    save(**{field: "Ann <b>Berg</b>\r\nOslo\0\r\n\r\n\r\n{{ 1 }}\r\n"}, invitation_only="on")
    assert f'href="{path}"' in Guest().get("/", follow=True).text
    page = Guest().get(path).text
    assert ">Ann &lt;b&gt;Berg&lt;/b&gt;\nOslo</p>" in page
    assert ">{{ 1 }}</p>" in page


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"games": []}, "Offer at least one game."),
        ({"games": ["german", "twist5"]}, "Choose one of the games on offer."),
        ({"accent": "red;}"}, "Give a colour as six digits"),
        ({"logo": "../x"}, "Select a valid choice."),
        ({"chosen_name": "x" * 41}, "at most 40 characters"),
    ],
)
def test_a_mistake_is_named_saves_nothing_and_loses_nothing(save, fields, message):
    page = save(imprint="A long text", **fields).text
    assert message in page
    assert "A long text" in page
    assert own_site.stored() == own_site.Choices()


def test_the_only_game_on_offer_is_the_default(save):
    save(games=["twist7"])
    assert own_site.current().default_game == "twist7"


def test_the_accent_is_a_style_sheet_until_the_usual_one_is_asked_for(save):
    assert "/accent/" not in Guest().get("/").text
    save(accent="#0A7D55")
    assert 'href="/accent/0a7d55.css"' in Guest().get("/").text
    save(accent="#0a7d55", usual_accent="on")
    assert "/accent/" not in Guest().get("/").text


def test_the_log_says_what_changed_and_a_second_tap_changes_nothing(save, staff):
    page = staff.get(PAGE).text
    for _tap in range(2):
        saved = save(page, chosen_name="Club", sign_up="", imprint="Ann", games=["classic"])
        assert saved.status_code == 302
    [entry] = LogEntry.objects.all()
    assert entry.user == staff.user
    assert entry.change_message == (
        "Saved. Name: Club; Games on offer: Classic; People can sign up: no; Imprint: rewritten."
    )
    assert "Name: Club" in staff.get("/admin/admin/logentry/").text


def test_an_old_page_does_not_silently_undo_a_newer_choice(save, staff):
    old = staff.get(PAGE).text
    save(invitation_only="on")
    warned = save(old, welcome="Hello").text
    assert "changed while this page was open" in warned
    assert own_site.current().invitation_only
    save(warned, welcome="Hello")
    assert own_site.current().welcome == "Hello"


def test_no_page_asks_the_database_for_the_choices(ann):
    choose(chosen_name="Club", accent="0a7d55", imprint="Ann", chat="phrases")
    with CaptureQueriesContext(connection) as queries:
        for path in ("/", "/imprint/", f"/t/{ann.open_table()}/", "/api/v1/catalogue"):
            assert ann.get(path).status_code == 200
    assert queries
    assert not [query for query in queries if "sitechoices" in query["sql"]]


def test_closed_sign_up_makes_no_account_and_is_offered_nowhere(ann, member):
    bo = member("Bo")
    paths = ("/", "/accounts/", "/accounts/login/", "/leaderboard/", "/me/games/")
    assert all("/accounts/signup/" in ann.get(path).text for path in paths)
    choose(sign_up=False)
    assert not any("/accounts/signup/" in ann.get(path).text for path in paths)
    fields = {"username": "Ann", "password1": "a long password", "password2": "a long password"}
    assert "takes no new accounts" in ann.post("/accounts/signup/", fields).text
    assert ann.me["guest"]
    assert bo.get("/accounts/").status_code == 200
