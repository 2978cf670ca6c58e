"""What the server puts into a tournament's pages. tests/browser has what their scripts do."""

import pytest

from accounts import gates
from lobby.models import Entrant
from tests.guests import Guest


@pytest.fixture
def organiser(db):
    return Guest("Ms Berg")


@pytest.fixture
def cup(organiser):
    options = {"variant": "twist5"}
    return organiser.call("post", "tournaments", name="<b>5B</b>", rounds=2, options=options)


def test_a_links_preview_names_the_tournament_and_enters_nobody(cup):
    page = Guest("Bo").get(cup["url"]).text
    assert '<meta property="og:title" content="&lt;b&gt;5B&lt;/b&gt;">' in page
    assert "<b>5B" not in page
    assert not Entrant.objects.exists()


@pytest.mark.parametrize("view", ["", "screen/"])
def test_a_code_as_typed_leads_to_its_page(cup, view):
    typed = f"{cup['code'][:4]}-{cup['code'][4:]}".lower()
    assert Guest().get(f"/tournaments/{typed}/{view}").url == cup["url"] + view


def test_a_wrong_code_says_so_but_its_qr_code_does_not(db):
    response = Guest().get("/tournaments/K7M2QPXA/")
    assert (response.status_code, "Tournament not found" in response.text) == (404, True)
    assert Guest().get("/tournaments/K7M2QPXA/qr.svg")["Content-Type"] == "image/svg+xml"


def test_a_closed_game_leads_to_its_gate(cup):
    gates.set_closed("twist", True)
    assert "Ludo Twist is in beta testing" in Guest().get(cup["url"], follow=True).text


def test_only_the_organiser_is_given_the_names_of_the_removed(organiser, cup):
    rude, path = Guest("Stinker"), f"tournaments/{cup['code']}"
    rude.call("post", f"{path}/join")
    organiser.call("delete", f"{path}/players/{rude.id}")
    assert "Stinker" in organiser.get(cup["url"]).text
    assert "Stinker" not in Guest().get(cup["url"]).text
