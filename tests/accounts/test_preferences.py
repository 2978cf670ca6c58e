import pytest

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


@pytest.mark.parametrize("change", [{"theme": "pink"}, {"sound": 1}, {"volume": 11}])
def test_a_bad_setting_is_refused_by_name_and_changes_nothing(change):
    guest = Guest("Åse")
    response = guest.api("patch", "me/settings", speed="fast", **change)
    assert response.status_code == 400
    assert next(iter(change)) in response.json()["message"]
    assert guest.call("get", "me/settings")["speed"] == "normal"
