from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import pytest

from accounts import gates
from accounts.models import User
from lobby.live import state_frame
from lobby.models import Online, Table
from tests.guests import Guest


@pytest.mark.parametrize(
    "typed",
    [
        "k7m 2qp",
        "K7M-2QP",
        "K7M2QP ",
        "Ｋ７Ｍ２ＱＰ",
        "K٧M٢QP",
        "k७m–२qp",
        "\u200fK7M\u200b2QP\u200e",
        "http://192.0.2.7:8000/t/K7M2QP/?utm=x",
        "Come and play! https://ludo.example.org/t/k7m2qp",
    ],
)
def test_a_code_works_as_people_type_it(ann, bo, typed):
    Table.objects.filter(code=ann.open_table(private=True)).update(code="K7M2QP")
    assert bo.call("post", "find-table", text=typed) == {"code": "K7M2QP", "url": "/t/K7M2QP/"}
    if "/" not in typed:
        assert bo.call("post", f"tables/{typed}/join")["code"] == "K7M2QP"
        assert bo.get(f"/t/{typed}/", follow=True).status_code == 200


def test_an_unknown_code_is_not_found(ann):
    assert ann.refusal("post", "tables/NOPE/join") == "table_not_found"
    assert ann.get("/t/NOPE/").status_code == 404


def test_a_link_preview_gets_a_title_and_a_picture_and_takes_no_seat(ann):
    code = ann.open_table(private=True, players=2)
    response = Guest(HTTP_USER_AGENT="WhatsApp/2").get(f"/t/{code}/")
    assert 'property="og:title" content="A game of Classic Ludo' in response.text
    assert 'property="og:image" content="http://testserver/static/img/preview.png"' in response.text
    assert "sessionid" not in response.cookies
    assert Table.objects.get().seats.count() == 1


def test_joining_again_changes_nothing(scene, ann, bo):
    table = scene(ann, bo, players=3)
    before = table.view
    table.join(bo)
    assert table.view == before


def test_only_public_tables_with_a_free_seat_are_listed(scene, ann, bo):
    ann.open_table(private=True)
    table = scene(ann, bo)
    assert Guest().call("get", "tables") == {"tables": []}
    table.leave(bo)
    assert [listed["code"] for listed in Guest().call("get", "tables")["tables"]] == [table.code]


def test_the_host_is_succeeded_and_the_last_to_leave_ends_the_table(scene, ann, bo):
    table = scene(ann, bo, players=4, computers=["easy"])
    table.leave(ann)
    assert table.view.host == bo.id
    table.leave(bo)
    assert not Table.objects.exists()


def test_nobody_leaves_or_joins_in_the_middle_of_a_game(scene, ann, bo, cy):
    table = scene(ann, bo)
    table.start()
    assert ann.refusal("post", f"tables/{table.code}/leave") == "not_now"
    assert cy.refusal("post", f"tables/{table.code}/join") == "table_full"


def test_leaving_may_resign_first_but_only_for_oneself(scene, ann, bo, cy):
    table = scene(ann, bo)
    table.start()
    cy.call("post", f"tables/{table.code}/leave", resign=True)
    assert table.view.status == "playing"
    ann.call("post", f"tables/{table.code}/leave", resign=True)
    assert table.view.status == "over"
    assert ann.call("get", "me/tables")["tables"] == []


def test_the_game_waits_until_everyone_is_ready_and_online(scene, ann, bo):
    table = scene(ann, bo, private=True)
    commitment = table.view.commitment
    assert table.refusal(ann, "ready", commitment="0" * 64, seed="a") == "stale"
    table.send(ann, "ready", commitment=commitment, seed="ff")
    table.send(ann, "ready", commitment=commitment, seed="ee")
    table.disconnect(ann)
    assert table.send(bo, "ready", commitment=commitment, seed="0a").status == "waiting"
    table.connect(ann)
    assert table.view.setup.player_seeds == ("0a", "ff")


def test_the_host_of_a_private_table_starts_with_those_present(scene, ann, bo):
    table = scene(ann, players=4, private=True)
    assert table.refusal(ann, "start") == "not_now"
    table.join(bo)
    assert table.refusal(bo, "start") == "not_host"
    table.send(ann, "start")
    table.start()
    assert list(table.view.head.position.seats) == [0, 2]


def test_a_public_table_starts_early_when_everyone_agrees(scene, ann, bo, cy):
    table = scene(ann, bo, players=4)
    table.send(ann, "start")
    table.join(cy)
    assert table.send(bo, "start").players == 4
    assert table.send(cy, "start").players == 3


def test_one_no_ends_a_proposal_to_start_and_a_late_yes_does_not_revive_it(scene, ann, bo, cy):
    table = scene(ann, bo, cy, players=4)
    table.send(ann, "start")
    assert table.send(bo, "start", accept=False).votes == {"no_start": [bo.id]}
    assert table.refusal(cy, "start", proposer=str(ann.id)) == "stale"
    assert table.send(cy, "start").votes == {"start": [cy.id]}


@pytest.mark.parametrize("computers", [[], ["easy"]])
@pytest.mark.parametrize("way", ["at the table", "from the front page"])
def test_when_all_at_one_screen_resign_nobody_wins(scene, ann, computers, way):
    table = scene(ann, players=2 + len(computers), local_names=["Kid"], computers=computers)
    table.start()
    game = table.view.setup.key
    if way == "at the table":
        assert not any(seat.wins for seat in table.send(ann, "resign").seats)
    else:
        ann.call("post", f"tables/{table.code}/leave", resign=True)
    record = ann.call("get", f"games/{game}")
    assert (record["status"], {seat["place"] for seat in record["seats"]}) == ("over", {None})


def test_someone_with_no_name_at_one_screen_goes_by_a_colour_in_any_language(scene, ann):
    table = scene(ann, players=2, own_name="Red", local_names=["Kid"], colours=[0, 2])
    assert [seat.label for seat in table.view.seats] == ["colour", None]
    table.start()
    table.send(ann, "resign", seat=2)
    page = ann.get(f"/games/{table.view.setup.key}/", HTTP_ACCEPT_LANGUAGE="es")
    assert ">Rojo</bdi>" in page.text


def test_signing_in_to_the_opponents_account_does_not_give_both_seats(scene, ann, bo, cy):
    user = User.objects.create_user("Bo's account")
    bo.force_login(user)
    table = scene(ann, bo, cy)
    table.start()
    guest, own = table.seat(ann), table.seat(bo).number
    ann.force_login(user)
    view = table.view
    assert (view.status, view.numbers[bo.id]) == ("playing", {own})
    assert view.by_number[guest.number].out == "resign"
    names = {seat["name"] for seat in ann.call("get", f"games/{view.setup.key}")["seats"]}
    assert names == {"Ann", "Bo's account", "Cy"}


def test_someone_who_is_turned_away_cannot_come_back(scene, ann, bo):
    table = scene(ann, bo, players=3, private=True)
    assert table.refusal(bo, "turn_away", id=table.seat(ann).id) == "not_host"
    table.send(ann, "turn_away", id=table.seat(bo).id)
    assert bo.refusal("post", f"tables/{table.code}/join") == "turned_away"
    bo.force_login(User.objects.create_user("Member"))
    assert bo.refusal("post", f"tables/{table.code}/join") == "turned_away"


def test_the_host_of_a_public_table_cannot_turn_people_away(scene, ann, bo):
    table = scene(ann, bo, players=3)
    assert table.refusal(ann, "turn_away", id=table.seat(bo).id) == "not_now"


def test_a_table_filled_with_computers_becomes_private_and_untimed(scene, ann):
    table = scene(ann, players=2)
    table.send(ann, "add_computer", level="hard")
    assert table.refusal(ann, "add_computer", level="hard") == "table_full"
    table.start()
    assert (table.view.private, table.view.turn_seconds) == (True, None)


def test_namesakes_are_told_apart(scene, ann):
    view = scene(ann, Guest("ann"), Guest("Ann 2"), Guest("Ann")).view
    frame = state_frame.States(view).frame(None, 0)
    for name in ("Ann", "ann 2", "Ann 2 2", "Ann 3"):
        assert f'"name":"{name}"' in frame


def test_quick_play_takes_the_table_closest_to_starting(scene, ann, bo, cy):
    scene(Guest("Twister"), players=2, variant="twist5")
    scene(Guest("Quick"), players=2, house_rules=["quick"])
    scene(Guest("Hasty"), players=2, turn_seconds=2)
    roomy, nearly = scene(ann, players=4), scene(bo, players=2)
    assert cy.call("post", "quick-play")["code"] == nearly.code
    assert Guest("Di").call("post", "quick-play")["code"] == roomy.code


def test_quick_play_prefers_company_to_a_table_that_one_left_empty(scene, clock, ann, bo):
    old = scene(ann, players=2)
    old.disconnect(ann)
    clock.now += 600
    assert ann.call("post", "quick-play")["code"] == old.code
    new = scene(bo, players=2)
    assert ann.call("post", "quick-play")["code"] == new.code


def test_quick_play_for_any_game_takes_any_waiting_table(scene, ann, bo):
    table = scene(ann, players=2, variant="twist5", house_rules=["quick"])
    assert bo.call("post", "quick-play", variant=None)["code"] == table.code


def test_quick_play_for_any_game_keeps_to_the_open_gates(scene, ann, bo):
    scene(ann, players=2)
    gates.set_closed("classic", True)
    code = bo.call("post", "quick-play", variant=None)["code"]
    assert Table.objects.get(code=code).variant == "popular"


def test_someone_waiting_for_any_game_gets_the_one_that_the_next_wants(ann, bo, cy):
    code = ann.call("post", "quick-play", variant=None, players=3)["code"]
    assert bo.call("post", "quick-play", variant="german")["code"] == code
    assert cy.call("post", "quick-play", variant="popular")["code"] != code
    assert Table.objects.get(code=code).variant == "german"


def test_a_table_of_six_does_not_change_to_a_game_for_four(ann, bo):
    code = ann.call("post", "quick-play", variant=None, players=6)["code"]
    assert bo.call("post", "quick-play", variant="classic")["code"] != code
    assert Table.objects.get(code=code).variant == "popular6"


def test_a_game_that_was_asked_for_by_name_is_not_changed(ann, bo):
    code = ann.call("post", "quick-play", variant="classic")["code"]
    assert bo.call("post", "quick-play", variant="german")["code"] != code


def test_quick_play_for_popular_fills_its_bigger_board_too(scene, ann, bo):
    table = scene(ann, variant="popular6", players=6)
    assert bo.call("post", "quick-play", variant="popular")["code"] == table.code


def test_quick_play_for_any_game_of_six_opens_one_that_seats_six(ann):
    ann.call("post", "quick-play", variant=None, players=6)
    assert Table.objects.get().variant == "popular6"


@pytest.mark.parametrize(("online", "seats"), [(19, 2), (20, 4)])
def test_quick_play_opens_two_seats_on_a_quiet_site(ann, online, seats):
    Online.objects.bulk_create(Online(player_id=ann.id, process=n) for n in range(online))
    ann.call("post", "quick-play")
    assert Table.objects.get().players == seats


def test_quick_play_refuses_someone_at_too_many_tables_without_a_write(scene, ann, bo):
    scene(bo, players=2)
    for _ in range(5):
        ann.open_table(variant="twist5")
    with mock.patch("wire.database.transaction.atomic", side_effect=AssertionError):
        assert ann.refusal("post", "quick-play") == "too_many"


def test_quick_play_opens_one_table_however_often_it_is_clicked(ann):
    assert ann.call("post", "quick-play") == ann.call("post", "quick-play")


def test_quick_play_passes_over_a_table_of_ghosts(scene, clock, ann, bo):
    table = scene(ann, players=2)
    table.disconnect(ann)
    clock.now += 15
    assert bo.call("post", "quick-play")["code"] != table.code


def test_of_five_who_click_the_last_seat_one_sits(visit):
    code = visit("Host").open_table(players=2)
    rivals = [visit(f"Rival {n}") for n in range(5)]
    with ThreadPoolExecutor(5) as pool:
        answers = list(pool.map(lambda rival: rival.request("POST", f"tables/{code}/join"), rivals))
    assert sorted(answer.json().get("code") == code for answer in answers) == [False] * 4 + [True]
    assert [a.json()["code"] for a in answers if a.status_code != 200] == ["table_full"] * 4


def test_two_who_click_quick_play_together_meet(visit):
    rivals = [visit("A"), visit("B")]
    with ThreadPoolExecutor(2) as pool:
        one, other = pool.map(lambda r: r.post("quick-play", variant="twist7", players=2), rivals)
    assert one == other


def test_closing_one_of_two_tabs_leaves_me_online(visit):
    me, friend = visit("Me"), visit("Friend")
    code = me.open_table(private=True)
    first, second, theirs = me.watch(code), me.watch(code), friend.sit(code)
    first.close()
    second.ready()
    assert theirs.until(lambda state: state["seats"][0]["ready"])["seats"][0]["online"]
    second.close()
    theirs.until(lambda state: not state["seats"][0]["online"])


def test_players_see_how_many_watch(visit):
    host = visit("Host")
    code = host.open_table()
    socket, watchers = host.watch(code), [visit().watch(code), visit("Named").watch(code)]
    socket.until(lambda state: state["watchers"] == 2)
    assert watchers[1].refusal("chat", text="hi") == "not_seated"
    for watcher in watchers:
        watcher.close()
    socket.until(lambda state: state["watchers"] == 0)
