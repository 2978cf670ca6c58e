"""Games that were played on a device, and are sent afterwards."""

import json
import secrets
from datetime import timedelta

import msgspec
import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from accounts import gates
from accounts.models import Player
from games import verify
from games.models import Game, Participant, Rating
from games.records import history, offline_games
from games.rules import Position, replay
from ludo_site.models import Tally, UncountedGame
from ludo_site.staff.overview import tally
from tests.accounts.conftest import PASSWORD, sign_in
from tests.games.playing import record_of
from tests.games.stored import win
from tests.guests import Guest

START = Position.start("twist5", 2, ["quick"])
TURNS = record_of(START)["turns"]
END = replay(START, TURNS)[-1]
SEATS = [{"seat": 0}, {"seat": 2, "level": "hard"}]
RESIGNATION = [{"action": "resign", "seat": 0}]


def game_of(who, **changes):
    game = {"id": secrets.token_hex(12), "owner": str(who.id), "start": str(START)}
    return {**game, "seats": SEATS, "turns": TURNS, **changes}


def send(who, game=None, **changes):
    return who.call("post", "offline-games", **(game or game_of(who, **changes)))


def refusal(who, game):
    response = who.api("post", "offline-games", **game)
    return response.status_code, response.json()["code"]


def listed(who):
    return [summary.game.key for summary, _ in who.get("/me/games/").context["rows"]]


def checked(who, stored):
    record = who.call("get", f"games/{stored['id']}")
    verify.verify(msgspec.convert(record, verify.Record))
    return record


def sign_up(guest, name):
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    guest.post("/accounts/signup/", form)
    assert not guest.me["guest"]
    return guest


def test_it_joins_the_history_with_its_replay_and_review(ann):
    stored = send(ann)
    assert listed(ann) == [stored["id"]]
    assert "Played offline" in ann.get("/me/games/").text
    record = checked(ann, stored)
    assert (record["turns"], record["position"]) == (TURNS, str(END))
    assert [(seat["name"], seat["place"]) for seat in record["seats"]] == [
        ("Ann", END.places[0]),
        ("Computer", END.places[2]),
    ]
    moments = ann.call("get", f"games/{stored['id']}/replay")["moments"]
    assert [each["position"] for each in moments] == [str(START), *record["positions"]]
    assert len(ann.call("get", f"games/{stored['id']}/review")["chances"]) == len(moments)
    captures = sum("captures" in each["last"] for each in moments[1:])
    assert sum(seat.captures for seat in Participant.objects.all()) == captures > 0


def test_it_claims_no_checked_dice(ann, tmp_path, capsys, admin_client):
    stored = send(ann)
    page = ann.get(stored["url"]).text
    assert "its dice can’t be checked" in page
    assert "Check the dice" not in page
    record = checked(ann, stored)
    assert (record["offline"], record["dice"]) == (True, None)
    (file := tmp_path / "record.json").write_text(json.dumps(record))
    with pytest.raises(CommandError, match="Cannot check the dice") as unchecked:
        call_command("verify", file)
    assert unchecked.value.returncode == 2
    assert capsys.readouterr().out == f"Turns that follow the rules: {len(TURNS)}\n"
    in_admin = admin_client.get(f"/admin/games/game/{Game.objects.get().pk}/change/").text
    assert in_admin.count("rolled on the player") == 2


def test_verify_still_checks_the_moves_and_wants_the_mark(ann):
    record = checked(ann, send(ann))
    with pytest.raises(verify.FalseRecordError, match="turn 2: it leads to"):
        verify.verify(msgspec.convert({**record, "turns": TURNS[1:]}, verify.Record))
    with pytest.raises(verify.NotARecordError, match="no dice"):
        verify.verify(msgspec.convert({**record, "offline": False}, verify.Record))


def test_it_counts_in_no_rating_total_or_dashboard_figure(ann, bo):
    win(ann, bo, variant="twist5")

    def figures():
        tally.catch_up()
        rows = (list(model.objects.order_by("pk").values()) for model in (Rating, Tally))
        return history.totals([ann.id]), *rows

    before = figures()
    assert all(before)
    stored = send(ann)
    assert not UncountedGame.objects.exists()
    assert figures() == before
    assert ann.call("get", f"games/{stored['id']}/ratings")["unrated"]["reason"] == "offline"
    assert len(listed(ann)) == 2
    assert len(bo.get(f"/players/{ann.id}/").context["rows"]) == 1


def test_it_is_stored_once_however_often_it_is_sent(ann):
    game = game_of(ann)
    first, again = send(ann, game), send(ann, {**game, "turns": RESIGNATION})
    assert (first["new"], again) == (True, {**first, "new": False})
    assert listed(ann) == [first["id"]]
    assert Game.objects.get().actions.count() == len(TURNS)


def test_on_a_shared_device_it_lands_in_no_other_account(ann, bo):
    game = game_of(ann)
    for other in (bo, Guest("Cy"), Guest()):
        assert refusal(other, game) == (403, "not_yours")
    assert not Game.objects.exists()
    send(ann, game)
    assert refusal(bo, {**game, "owner": str(bo.id)}) == (403, "not_yours")
    assert not listed(bo)


def test_a_guest_keeps_theirs_on_signing_up_or_in(db):
    first, second = Guest("Ann"), Guest("Annie")
    games = [game_of(first), game_of(second), game_of(second)]
    keys = {send(sign_up(first, "Ann"), games[0])["id"], send(second, games[1])["id"]}
    sign_in(second, "Ann")
    keys |= {send(second, game)["id"] for game in games[1:]}
    assert sorted(listed(first)) == sorted(keys)
    assert len(keys) == 3
    assert not history.totals([first.id])


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"turns": TURNS[:-1]}, "stop before the game is over"),
        ({"turns": []}, "stop before the game is over"),
        ({"turns": [*TURNS, TURNS[0]]}, "already over"),
        ({"turns": [{**TURNS[0], "seat": 2}]}, "turn 1: it is red's turn"),
        ({"turns": [{**TURNS[0], "roll": 6}]}, "6 cannot be rolled"),
        ({"turns": [{**TURNS[0], "origin": 10**30}]}, "allows no move"),
        ({"turns": [{"action": "pass", "seat": 0, "roll": 1}]}, "no passing"),
        ({"turns": [{"action": "win\0"}]}, "unknown action"),
        ({"start": "chess"}, "four fields"),
        ({"start": str(END), "turns": []}, "stop before"),
        ({"seats": SEATS[:1]}, "the seats (0, 2)"),
        ({"seats": [*SEATS, SEATS[0]]}, "the seats (0, 2)"),
        ({"seats": [{"seat": 0, "level": "easy"}, SEATS[1]]}, "only computers"),
        ({"seats": [SEATS[0], {"seat": 2, "level": "god"}]}, "level"),
        ({"seats": [{"seat": 0, "colour": "yellow"}, SEATS[1]]}, "colour of its own"),
        ({"seats": [{"seat": 0, "colour": "pink"}, SEATS[1]]}, "colour of its own"),
    ],
)
def test_an_illegal_record_is_refused_with_its_cause(ann, changes, cause):
    answer = ann.api("post", "offline-games", **game_of(ann, **changes)).json()
    assert answer["code"] == "illegal_record"
    assert cause in answer["message"]
    assert not Game.objects.exists()


def test_the_longest_game_is_kept_and_a_longer_one_refused(ann):
    """Nobody rolls a six, so nobody leaves the yard."""

    def lasting(turns):
        passes = [
            {"action": "pass", "seat": n % 2 * 2, "roll": 1, "origin": None, "by": "computer"}
            for n in range(turns - 1)
        ]
        return game_of(ann, start=str(Position.start("popular", 2)), turns=passes + RESIGNATION)

    assert refusal(ann, lasting(offline_games.MAX_TURNS + 1)) == (413, "too_large")
    assert refusal(ann, game_of(ann, start="x" * offline_games.MAX_BYTES)) == (413, "too_large")
    stored = send(ann, lasting(offline_games.MAX_TURNS))
    moments = ann.call("get", f"games/{stored['id']}/replay")["moments"]
    assert len(moments) == offline_games.MAX_TURNS + 1


def test_one_that_sends_too_often_is_told_to_wait(ann, bo, settings):
    settings.LUDO_RATE_LIMITS = True
    game = game_of(ann, turns=RESIGNATION)
    for _ in range(offline_games.FROM_PLAYER.count):
        send(ann, game)
    assert refusal(ann, game) == (429, "too_fast")
    assert send(bo)["new"]


def test_it_waits_for_a_ban_to_end_and_a_gate_to_open(ann):
    game = game_of(ann)
    for gate in ("site", "twist"):
        gates.set_closed(gate, True)
        assert refusal(ann, game) == (403, "beta_required")
        gates.set_closed(gate, False)
    Player.objects.update(banned_until=timezone.now() + timedelta(days=1))
    assert refusal(ann, game) == (403, "banned")
    Player.objects.update(banned_until=None)
    assert send(ann, game)["new"]


def test_a_game_carried_on_from_a_position_begins_there(ann):
    start = replay(START, TURNS)[9]
    stored = send(ann, start=str(start), turns=TURNS[10:])
    assert checked(ann, stored)["start"] == str(start)
    assert ann.call("get", f"games/{stored['id']}/review")["won"]
    assert "begins where" in ann.get(stored["url"]).text
    assert "begins where" not in ann.get(send(ann)["url"]).text


@pytest.mark.parametrize(
    ("ending", "chip"), [("called", "Stopped early"), ("abandoned", "Abandoned")]
)
def test_a_team_game_on_one_screen_may_end_early(ann, ending, chip):
    start = Position.start("popular", 4, ["teams"])
    seats = [
        {"seat": 2, "colour": "purple"},
        {"seat": 0, "name": "  <b>Åse ", "out": "resign"},
        {"seat": 1, "name": "\0"},
        {"seat": 3, "level": "easy", "name": "Al"},
    ]
    turns = [{"action": ending, "seat": 5, "roll": 10**30, "by": "timer"}]
    stored = send(ann, start=str(start), seats=seats, turns=turns)
    shown = [(each["name"], each["colour"], each["out"]) for each in checked(ann, stored)["seats"]]
    assert shown == [
        ("<b>Åse", "red", "resign"),
        ("Green", "green", None),
        ("Ann", "purple", None),
        ("Computer", "blue", None),
    ]
    page = ann.get("/me/games/").text
    assert chip in page
    assert "&lt;b&gt;Åse" in page


def test_it_is_dated_by_its_age_and_never_in_the_future(ann):
    ages = [-(10**30), timedelta(days=3) // timedelta(milliseconds=1), 10**30]
    keys = [send(ann, turns=RESIGNATION, finished_ms_ago=age)["id"] for age in reversed(ages)]
    assert listed(ann) == keys[::-1]
    games = Game.objects.order_by("-finished")
    assert [(timezone.now() - game.finished).days for game in games] == [0, 3, 3650]
    assert all(game.started <= game.finished for game in games)


def test_it_is_in_my_data_and_loses_its_names_with_the_player(db):
    ann = Guest("Ann")
    game = game_of(ann, seats=[{"seat": 0}, {"seat": 2, "name": "Åse"}])
    stored = send(ann, game)
    mine = ann.get("/accounts/my-data.json").json()["games"]
    assert [(each["offline_id"], each["local_name"]) for each in mine] == [
        (game["id"], ""),
        (game["id"], "Åse"),
    ]
    assert ann.post("/accounts/delete/", {"sure": "on"}).cookies["erased"].value == game["owner"]
    assert {seat["name"] for seat in checked(ann, stored)["seats"]} == {"Deleted player"}
    assert refusal(ann, game) == (403, "not_yours")
