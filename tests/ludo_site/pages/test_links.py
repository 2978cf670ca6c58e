"""Links and codes, as they arrive after someone has passed them on."""

from urllib.parse import quote

import pytest

from accounts.beta import codes
from accounts.models import User
from games.models import Game
from lobby.matching import finding
from lobby.models import Table
from tests.guests import Guest
from tests.lobby.conftest import ann, bo, clock, scene  # noqa: F401

MARKS = [")", ".", ").", ",", "!", "*", "_", ">", '"', "…", "。", "،", "🎲", "\u200f", " see you"]


def arrives(link):
    response = Guest().get(quote(link, "/?="), follow=True)
    return response.status_code, response.request["PATH_INFO"]


def test_a_link_opens_whatever_mark_follows_it(scene, ann, bo):  # noqa: F811
    table = scene(ann, bo)
    table.start()
    table.send(bo, "resign")
    member = Guest()
    member.force_login(User.objects.create_user("Mo"))
    key = Game.objects.get().key
    shared = [f"/t/{table.code}/", f"/games/{key}/", f"/players/{member.id}/"]
    shared.append(cup := ann.call("post", "tournaments", name="Cup", rounds=1)["url"])
    for page in (*shared, f"{cup}screen/", "/", "/nb/rules/twist/", f"/api/v1/games/{key}"):
        for link in (page + mark for mark in MARKS):
            assert arrives(link) == (200, page), link
    for page in shared:
        for link in (f"{page[:-1]}).", f"{page[:-1]} see you", f"{page}Come", f"{page},come/"):
            assert arrives(link) == (200, page), link


def test_a_query_survives_and_loses_its_own_marks(db):
    assert Guest().get("/t/K7M2QP/)?watch").url == "/t/K7M2QP/?watch"
    assert Guest().get("/leaderboard/?variant=twist5).").url == "/leaderboard/?variant=twist5"


@pytest.mark.parametrize(
    "link", ["/faq.html", "/.env", "/lobby/x", "/nothing/)", "/games/abc/)", "/\\example.org/)"]
)
def test_a_wrong_address_is_still_not_found(db, link):
    assert arrives(link)[0] == 404


@pytest.mark.parametrize(
    "text",
    [
        "Table code K7M2QP",
        "Table code\nk7m 2qp",
        "Meet at 7, the code is K7M-2QP. Hurry!",
        "meet at k7m2qp",
        "CREATE a seat: K7M2QP",
        "K7M2QP (there are three others)",
        "رمز الطاولة \u2068K٧M٢QP\u2069",
        "代码K7M2QP。",
        "Play with me (https://ludo.example/t/K7M2QP/). Call 234678",
        "https://ludo.example/t/K7M2QP,come at 234678",
        "https://ludo.example/t/K7M%202QP/",
        "https://chat.example/out?u=https%3A%2F%2Fludo.example%2Ft%2FK7M2QP&h=AT2389",
    ],
)
def test_a_tables_code_is_found_among_words(ann, bo, text):  # noqa: F811
    Table.objects.filter(code=ann.open_table()).update(code="K7M2QP")
    assert bo.call("post", "find-table", text=text)["code"] == "K7M2QP"


@pytest.mark.parametrize("text", ["K7M2QPX", "code XK7M2QP", "code K7M2Q"])
def test_no_code_is_cut_out_of_a_longer_word(text):
    assert finding.code_in(text) != "K7M2QP"


def test_the_api_takes_a_code_among_words(ann, bo):  # noqa: F811
    Table.objects.filter(code=ann.open_table()).update(code="K7M2QP")
    assert bo.call("post", "tables/code%20K7M2QP).../join")["code"] == "K7M2QP"


@pytest.mark.parametrize(
    "text",
    [
        "K7M2-QP34-ACDE).",
        "K7M2-QP34-ACDE.Enjoy",
        "Your code: k7m2 qp34 acde here",
        "Code:K7M2QP34ACDE, until the 24th",
        "K7M2–QP34–ACDE is yours",
    ],
)
def test_a_beta_code_is_found_among_words_and_in_its_link(db, text):
    assert codes.read(text) == codes.read(f"See /beta/?code={quote(text)} now") == "K7M2QP34ACDE"
    assert Guest().get("/beta/", {"code": text}).context["code"] == "K7M2-QP34-ACDE"
