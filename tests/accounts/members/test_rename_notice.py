"""The notice is given once, so it must not be spent on an answer that nobody reads."""

import pytest

from accounts import players
from accounts.models import Player
from tests.guests import Guest

NOTICE = "From now on, sign in with that name"


@pytest.mark.parametrize(
    ("path", "accept", "status"),
    [
        ("/", "*/*", 200),
        ("/favicon.png", "image/png", 404),
        ("/nothing/", "text/html", 404),
        ("/lobby", "text/html", 301),
    ],
)
def test_a_request_that_is_no_page_leaves_the_notice_for_the_next(sign_up, path, accept, status):
    member = Guest()
    sign_up(member, "Rude")
    players.rename(Player.objects.get(), "Kind")

    response = member.get(path, headers={"Accept": accept})
    assert response.status_code == status
    assert NOTICE not in response.text
    assert NOTICE in member.get("/", headers={"Accept": "text/html,*/*;q=0.8"}).text
