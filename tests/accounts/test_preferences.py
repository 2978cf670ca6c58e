from concurrent.futures import ThreadPoolExecutor

import pytest

from accounts.models import Player
from tests.accounts.conftest import sign_in
from tests.guests import Guest

pytestmark = pytest.mark.django_db


def test_settings_are_kept_with_the_player_even_before_they_have_a_name():
    visitor = Guest()
    visitor.call("patch", "me/settings", theme="dark")
    visitor.call("patch", "me/settings", options={"variant": "twist5", "turn_seconds": None})
    visitor.call("post", "me", name="Åse")
    settings = visitor.call("get", "me/settings")
    assert (settings["theme"], settings["sound"]) == ("dark", True)
    assert settings["options"] == {"variant": "twist5", "turn_seconds": None}


def test_forced_moves_play_themselves_for_a_newcomer_before_and_after_they_have_a_player():
    assert Guest().call("get", "me/settings")["auto_move"] is True
    assert Guest("Åse").call("get", "me/settings")["auto_move"] is True


def test_an_older_player_keeps_choosing_also_after_signing_in_on_a_new_device(sign_up):
    member, device = Guest(), Guest("New")
    sign_up(member, "Åse")
    Player.objects.filter(pk=member.id).update(settings={})
    assert member.call("get", "me/settings")["auto_move"] is False
    device.call("patch", "me/settings", theme="dark")
    sign_in(device, "Åse")
    settings = device.call("get", "me/settings")
    assert (settings["auto_move"], settings["theme"]) == (False, "dark")


@pytest.mark.parametrize("change", [{"theme": "pink"}, {"sound": 1}, {"volume": 11}])
def test_a_bad_setting_is_refused_by_name_and_changes_nothing(change):
    guest = Guest("Åse")
    response = guest.api("patch", "me/settings", speed="fast", **change)
    assert response.status_code == 400
    assert next(iter(change)) in response.json()["message"]
    assert guest.call("get", "me/settings")["speed"] == "normal"


@pytest.mark.both_databases
def test_a_newcomers_requests_at_once_make_one_guest_and_lose_nothing(visit):
    changes = [{"speed": "instant"}, {"theme": "dark"}, {"tips": False}, {"chat": False}]
    for _ in range(5):
        newcomer = visit()
        with ThreadPoolExecutor(len(changes)) as tabs:
            sent = [tabs.submit(newcomer.call, "PATCH", "me/settings", **each) for each in changes]
        kept = newcomer.get("me/settings")
        assert [each.exception() for each in sent] == [None] * len(changes)
        assert [each for each in changes if not each.items() <= kept.items()] == []
