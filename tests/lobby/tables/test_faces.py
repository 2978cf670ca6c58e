"""Avatars, and the computers' characters."""

import re

import pytest

from accounts.avatars import AVATARS
from games import catalogue, characters
from tests.guests import Guest
from tests.servers import ROOT


def avatars(table):
    return {seat["id"]: seat["avatar"] for seat in table.frame["seats"]}


def test_computers_of_one_level_differ_and_stay_who_they_are_through_a_game(scene, ann):
    table = scene(ann, variant="popular6", computers=["hard", "easy", "hard", "hard", "medium"])
    waiting = avatars(table)
    assert [*waiting.values()][1:] == ["owl-1", "rabbit-1", "owl-2", "owl-3", "fox-1"]
    table.start()
    assert avatars(table) == waiting
    computers = [seat for seat in table.frame["seats"] if seat["level"]]
    assert {(seat["name"], seat["label"]) for seat in computers} == {("Computer", "computer")}

    game = table.frame["game"]
    table.send(ann, "call", accept=True)
    names = ann.get(f"/games/{game}/").context["summary"].standings
    told = {each.participant.seat: each.name.split()[0] for each in names}
    cast = catalogue.describe()["characters"]
    assert all(told[seat["seat"]] == cast[seat["avatar"]] for seat in computers)


def test_a_pick_shows_at_once_wherever_the_player_sits(
    scene, ann, bo, django_capture_on_commit_callbacks
):
    table = scene(ann, bo, players=3)
    before = table.frame
    assert [seat["avatar"] for seat in before["seats"]] == [ann.me["avatar"], bo.me["avatar"]]
    assert ann.me["avatar"] != bo.me["avatar"]

    with django_capture_on_commit_callbacks(execute=True):
        ann.call("patch", "me/settings", avatar="ghost")
    assert table.frame["revision"] > before["revision"]
    assert table.frame["seats"][0]["avatar"] == ann.me["avatar"] == "ghost"
    assert Guest().call("get", "tables")["tables"][0]["seats"][0]["avatar"] == "ghost"


def test_those_who_share_a_device_get_faces_that_nobody_there_has(scene, ann, bo):
    ann.call("patch", "me/settings", avatar=AVATARS[-1])
    bo.call("patch", "me/settings", avatar=AVATARS[0])
    table = scene(ann, bo, players=4, local_names=["Kid", "Tot"])
    assert sorted(avatars(table).values()) == sorted([AVATARS[-1], *AVATARS[:3]])


@pytest.mark.parametrize("avatar", ["fox-1", "../logo", "", 3])
def test_only_a_built_in_avatar_can_be_picked(ann, avatar):
    response = ann.api("patch", "me/settings", avatar=avatar)
    assert response.status_code == 400
    assert "avatar" in response.json()["message"]


def test_every_face_has_a_picture_and_every_avatar_is_offered():
    static = ROOT / "static"
    styles = "".join(path.read_text() for path in static.glob("css/**/*.css"))
    for name in (*AVATARS, *characters.ANIMALS.values()):
        assert (static / f"img/faces/{name}.svg").exists()
        assert f"/faces/{name}.svg" in styles
    picker = (static / "js/people/avatar-picker.js").read_text()
    assert tuple(re.findall(r'(\w+): pgettext\("avatar"', picker)) == AVATARS
