"""Signing in, renaming, bans, My data and deleting, in the middle of a tournament."""

import json
from functools import partial

import pytest

from accounts.members import membership
from accounts.models import User
from lobby.models import Tournament
from tests.guests import Guest
from tests.staff import PASSWORD


@pytest.fixture
def committing(django_capture_on_commit_callbacks):
    return partial(django_capture_on_commit_callbacks, execute=True)


def member(name, **flags):
    client = Guest()
    client.force_login(User.objects.create_user(name, password=PASSWORD, **flags))
    return client


def sign_in(guest, name):
    assert guest.post("/accounts/login/", {"login": name, "password": PASSWORD}).status_code == 302


def test_namesakes_are_told_apart_and_a_new_name_shows(cup, committing):
    cup = cup(3)
    twin = cup.enter(Guest("Ann"))
    (table,) = cup.begin()
    assert table.seat(twin).name == list(cup.points)[-1] == "Ann 2"
    with committing():
        twin.call("post", "me", name="Annie")
    assert table.seat(twin).name == list(cup.points)[-1] == "Annie"


def test_a_guest_who_signs_in_keeps_their_place_and_their_tournament(cup, committing):
    cup = cup(3)
    teacher = cup.enter(cup.organiser)
    member("Mo")
    (table,) = cup.begin()
    table.arrive()
    with committing():
        sign_in(teacher, "Mo")
    table.end_as(*cup.players[::-1])
    assert cup.points == {"Mo": 6, "Cy": 4, "Bo": 2, "Ann": 0}
    assert len(cup.begin(2)) == 1


def test_two_places_of_one_person_become_one_and_a_round_counts_once(cup, committing):
    cup = cup(3)
    ann, bo, cy = cup.players
    mo = cup.enter(member("Mo"))
    cup.begin()[0].end_as(mo, ann, bo, cy)
    cup.begin(2)[0].arrive()
    with committing():
        sign_in(ann, "Mo")
    cup.order("end")
    assert set(cup.points) == {"Mo", "Bo", "Cy"}
    (line,) = [line for line in cup.overview["standings"] if line["name"] == "Mo"]
    assert line["scores"][0] == 6
    assert line["points"] == sum(line["scores"])


def test_a_banned_player_is_out_of_the_game_and_of_the_next_round(cup):
    cup = cup()
    *others, pest = cup.players
    (table,) = cup.begin()
    table.arrive()
    ban = {"hours": "24"}
    assert member("Sam", is_staff=True).post(f"/admin/accounts/player/{pest.id}/ban/", ban).url
    assert pest.refusal("post", f"{cup.path}/join") == "banned"
    table.people = others
    table.end_as()
    assert set(cup.begin(2)[0].people) == set(others)


def test_my_data_has_my_part_and_nobody_elses(cup):
    cup = cup()
    ann = cup.players[0]
    cup.order(f"players/{ann.id}", "patch", name="Anna K")
    cup.begin()[0].end_as(*cup.players)
    cup.wait(1)
    data = ann.get("/accounts/my-data.json").json()
    assert data["tournament_results"] == [
        {"tournament": cup.code, "round": 1, "came": True, "place": 1, "hundredths": 600}
    ]
    assert [each["name"] for each in data["tournaments_entered"]] == ["Anna K"]
    teachers = cup.organiser.get("/accounts/my-data.json").json()
    assert [each["code"] for each in teachers["tournaments_organised"]] == [cup.code]
    assert cup.row.seed not in json.dumps(teachers)


def test_a_deleted_players_results_stay_without_any_of_their_names(cup, committing):
    cup = cup()
    ann = cup.players[0]
    cup.order(f"players/{ann.id}", "patch", name="Anna K")
    cup.begin()[0].end_as(*cup.players)
    (table,) = cup.begin(2)
    with committing():
        membership.erase(ann.player)
    first = cup.order("", "get")["standings"][0]
    assert (first["label"], first["points"], first["left"]) == ("deleted", 6, True)
    assert len(table.view.seats) == 3
    earlier = cup.order("rounds", "get")
    record = cup.organiser.call("get", f"games/{earlier['rounds'][0]['tables'][0]['game']}")
    sheet = cup.organiser.get(f"/tournaments/{cup.code}/results.csv").content
    assert "Ann" not in str([cup.overview, earlier, record, sheet])


def test_a_deleted_organisers_tournaments_end_or_go(cup, committing):
    begun = cup()
    unused = cup(1, organiser=begun.organiser)
    begun.begin()[0].arrive()
    with committing():
        membership.erase(begun.organiser.player)
    begun.wait(1)
    overview = begun.players[0].call("get", begun.path)
    assert (overview["status"], overview["organiser"]) == ("over", None)
    assert not Tournament.objects.filter(code=unused.code).exists()
