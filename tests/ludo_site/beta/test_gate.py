"""The gates, on pages and in the API."""

import pytest

from accounts import gates
from accounts.beta import codes
from accounts.models import Admission, Gate, User
from games import catalogue
from games.models import Game
from ludo_site.models import Feedback
from tests.guests import Guest


def admit(guest, *opens):
    Admission.objects.create(code=codes.make(gates=opens)[0], player=guest.player)


def test_a_closed_site_sends_every_page_to_the_gate_and_remembers_it(ann, bo):
    code = bo.open_table()
    gates.set_closed("site", True)
    pages = [
        "/",
        "/lobby/",
        "/people/",
        "/leaderboard/",
        "/me/games/",
        "/games/abc/",
        "/players/1/",
        "/tournaments/",
        "/tournaments/K7M2QPXA/",
        "/tournaments/K7M2QPXA/screen/",
    ]
    for client in (Guest(), ann):
        for page in [*pages, f"/t/{code}/", "/t/NOSUCH/"]:
            response = client.get(page, follow=True)
            assert response.redirect_chain == [(f"/beta/?next={page}", 302)]
            assert "is in beta testing" in response.text
            assert response.context["next"] == page


def test_a_closed_site_refuses_the_api(ann, bo):
    code = bo.open_table()
    gates.set_closed("site", True)
    for path in ("tables", "games/abc"):
        assert ann.refusal("get", path) == "beta_required"
    for path in ("tables", "quick-play", "find-table", "challenges", f"tables/{code}/join"):
        assert ann.refusal("post", path) == "beta_required"


def test_sign_in_help_and_health_stay_reachable(db):
    gates.set_closed("site", True)
    for page in ("accounts/login", "accounts/signup", "rules/twist", "faq", "contact", "admin"):
        response = Guest().get(f"/{page}/", follow=True)
        assert (response.status_code, response.request["PATH_INFO"] != "/beta/") == (200, True)
    assert Guest().get("/healthz").status_code == 200


def test_staff_pass_and_members_do_not(db):
    for name in ("site", "classic"):
        gates.set_closed(name, True)
    staff, member = Guest(), Guest()
    staff.force_login(User.objects.create_user("Sam", is_staff=True))
    member.force_login(User.objects.create_user("Mo"))
    assert staff.open_table()
    assert member.refusal("post", "tables") == "beta_required"


def test_a_games_gate_holds_that_game_only(ann, bo):
    admit(bo, "twist")
    admit(ann, "site", "classic")
    gates.set_closed("twist", True)
    code = bo.open_table(variant="twist7")
    assert ann.get("/").status_code == 200
    assert ann.refusal("post", "tables", variant="twist5") == "beta_required"
    assert ann.refusal("post", "quick-play", variant="twist7") == "beta_required"
    assert ann.refusal("post", f"tables/{code}/join") == "beta_required"
    assert "Ludo Twist is in beta testing" in ann.get(f"/t/{code}/", follow=True).text
    assert ann.open_table(variant="classic")


def test_a_running_game_is_finished_but_not_watched_or_played_again(scene, ann, bo, cy):
    table = scene(ann, bo)
    table.start()
    gates.set_closed("site", True)
    assert ann.get(f"/t/{table.code}/").status_code == 200
    assert f"/t/{table.code}/" in ann.get("/", follow=True).text
    assert cy.get(f"/t/{table.code}/").status_code == 302
    table.send(bo, "resign")
    assert table.refusal(ann, "rematch", accept=True) == "beta_required"
    record = f"games/{Game.objects.get().key}"
    assert ann.call("get", record)["status"] == "over"
    assert cy.refusal("get", record) == "beta_required"
    ann.force_login(User.objects.create_user("Member"))
    assert ann.call("get", record)["status"] == "over"


@pytest.mark.parametrize("away", ["https://example.org/", "//example.org", "/\\example.org"])
def test_the_gate_leads_to_no_other_site(db, away):
    assert Guest().get("/beta/", {"next": away}).context["next"] == "/"


def test_a_testers_feedback_carries_the_table_and_its_position(scene, ann, bo):
    table = scene(ann, bo)
    table.start()
    assert ann.refusal("post", "feedback", text="Hi") == "forbidden"
    admit(ann, "site")
    assert ann.refusal("post", "feedback", text=" ") == "bad_request"
    assert ann.refusal("post", "feedback", text="x" * 2001) == "too_large"
    ann.call("post", "feedback", text="The die\nis stuck", table=table.code)
    stored = Feedback.objects.values_list("text", "table_code", "position").get()
    assert stored == ("The die\nis stuck", table.code, table.view.head.text)


def test_the_gate_is_that_of_the_game_that_was_wanted(ann, bo):
    code = bo.open_table(variant="twist5")
    for name in ("classic", "twist"):
        gates.set_closed(name, True)
    assert ann.api("post", "tables", variant="twist7").json()["gate"] == "twist"
    assert "Ludo Twist is in beta testing" in ann.get(f"/t/{code}/", follow=True).text
    admit(ann, "classic")
    page = ann.get(f"/t/{code}/", follow=True).text
    assert "Ludo Twist is in beta testing" in page
    assert "open this game" in page
    assert ann.get("/beta/", {"game": "classic", "next": "/lobby/"}).url == "/lobby/"


def test_every_family_of_games_has_a_gate():
    assert set(Gate.Name.values) == {"site", *catalogue.FAMILIES}


@pytest.mark.parametrize(
    ("variant", "gate", "name"),
    [("popular6", "popular", "Popular Ludo"), ("german", "german", "German Ludo")],
)
def test_a_code_from_before_a_game_existed_does_not_open_it(ann, variant, gate, name):
    admit(ann, "site", "classic", "twist")
    for each in Gate.Name.values:
        gates.set_closed(each, True)
    assert ann.open_table(variant="twist5")
    assert ann.api("post", "tables", variant=variant).json()["gate"] == gate
    assert f"{name} is in beta testing" in ann.get("/beta/", {"game": gate}).text
    admit(ann, gate)
    assert ann.open_table(variant=variant)
