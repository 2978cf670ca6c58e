from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.utils import timezone

from lobby.matching import challenges
from lobby.models import Challenge, Online
from wire import background


@pytest.fixture
def rivals(visit):
    sockets = [visit(name).socket("lobby?quiet=1") for name in ("Ann", "Bo")]
    for socket in sockets:
        socket.sync()
    return sockets


def test_a_challenge_reaches_any_open_page_and_seats_both(rivals):
    ann, bo = rivals
    at_a_table = bo.visitor.watch(bo.visitor.open_table(private=True))
    options = {"variant": "twist5", "players": 2}
    sent = ann.visitor.post("challenges", player=bo.visitor.id, options=options)
    assert at_a_table.next("challenge")["from"]["name"] == "Ann"
    assert bo.visitor.socket("lobby?quiet=1").next("challenge")["id"] == sent["id"]

    assert ann.visitor.refusal("POST", f"challenges/{sent['id']}/accept") == "not_found"
    table = bo.visitor.post(f"challenges/{sent['id']}/accept")
    ended = ann.next("challenge_ended")
    assert (ended["outcome"], ended["url"]) == ("accepted", table["url"])
    state = ann.visitor.watch(table["code"]).state
    assert (state["variant"], state["private"], len(state["seats"])) == ("twist5", True, 2)


def test_a_challenge_can_invite_a_partner_against_computers(ann, bo):
    Online.objects.create(player_id=bo.id, process=background.PROCESS)
    options = {"house_rules": ["teams"], "computers": ["easy"] * 2, "teams": [0, 1, 1]}
    sent = ann.call("post", "challenges", player=str(bo.id), options={**options, "minutes": 20})
    bo.call("post", f"challenges/{sent['id']}/accept")
    (table,) = bo.call("get", "me/tables")["tables"]
    assert (table["minutes"], [seat["team"] for seat in table["seats"]]) == (20, [0, 1, 1, None])


def test_a_declined_challenge_is_over(rivals):
    ann, bo = rivals
    sent = ann.visitor.post("challenges", player=bo.visitor.id)
    bo.visitor.call("DELETE", f"challenges/{sent['id']}")
    assert ann.next("challenge_ended")["outcome"] == "declined"
    assert bo.visitor.refusal("POST", f"challenges/{sent['id']}/accept") == "not_found"


def test_two_who_challenge_each_other_at_once_get_one_table(rivals):
    with ThreadPoolExecutor(2) as pool:
        list(
            pool.map(
                lambda a, b: a.visitor.post("challenges", player=b.visitor.id), rivals, rivals[::-1]
            )
        )
    assert len({socket.next("challenge_ended")["url"] for socket in rivals}) == 1
    assert [len(socket.visitor.get("me/tables")["tables"]) for socket in rivals] == [1, 1]


@pytest.fixture
def online(ann, bo):
    for guest in (ann, bo):
        Online.objects.create(player=guest.player, process="here")


@pytest.mark.parametrize("outcome", ["accepted", "declined"])
def test_a_challenger_who_missed_the_answer_can_ask_for_it(online, ann, bo, outcome):
    path = "challenges/" + ann.call("post", "challenges", player=str(bo.id))["id"]
    assert ann.call("get", path)["type"] == "challenge"
    table = bo.call("post", f"{path}/accept") if outcome == "accepted" else bo.call("delete", path)
    ended = ann.call("get", path)
    assert (ended["outcome"], ended["url"]) == (outcome, table and table["url"])
    assert bo.refusal("get", path) == "not_found"


def test_a_setting_limits_challenges_to_favourites_or_to_nobody(online, ann, bo):
    bo.call("patch", "me/settings", challenges="favourites")
    assert ann.refusal("post", "challenges", player=str(bo.id)) == "unavailable"
    bo.call("put", f"players/{ann.id}/favourite")
    ann.call("post", "challenges", player=str(bo.id))
    bo.call("patch", "me/settings", challenges="nobody")
    assert ann.refusal("post", "challenges", player=str(bo.id)) == "unavailable"


@pytest.mark.parametrize("leaver", ["ann", "bo", None])
def test_a_challenge_ends_when_either_leaves_or_after_a_minute(online, ann, bo, leaver, request):
    ann.call("post", "challenges", player=str(bo.id))
    challenges.expire(timezone.now() + timedelta(seconds=10))
    assert Challenge.objects.exists()
    if leaver:
        request.getfixturevalue(leaver).player.online.all().delete()
    challenges.expire(timezone.now() + timedelta(seconds=10 if leaver else 61))
    assert not Challenge.objects.exists()
