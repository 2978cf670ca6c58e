"""Every door to a table, tried by someone who is blocked."""

import pytest
from asgiref.sync import async_to_sync, sync_to_async

from lobby.live.room import Room
from lobby.tables import seat_requests
from lobby.tables.admission import TableNotFound
from tests.accounts.conftest import PASSWORD
from tests.clients import play, start


def outcome(response):
    return response.status_code, response.json()


@pytest.fixture
def feud(visit):
    blocker, pest = visit("Blocker"), visit("Pest")
    blocker.call("PUT", f"players/{pest.id}/block")
    return blocker, pest


def knock(visitor, code):
    """What each door that takes a code answers."""
    page = visitor.http.get(f"/t/{code}/")
    return [
        outcome(visitor.request("POST", f"tables/{code}/join", confirm_blocked=True)),
        outcome(visitor.request("POST", f"tables/{code}/leave")),
        outcome(visitor.request("POST", "find-table", text=code)),
        (page.status_code, "table_not_found" in page.text),
        visitor.socket(f"tables/{code}").receive(),
    ]


@pytest.mark.parametrize("signs_up", [False, True])
def test_every_door_answers_as_for_a_table_that_never_was(feud, signs_up):
    blocker, pest = feud
    if signs_up:
        fields = {"username": f"Pest {pest.id}", "password1": PASSWORD, "password2": PASSWORD}
        assert pest.submit("/accounts/signup/", **fields).status_code == 302
    code = blocker.open_table(variant="twist5", players=3)
    blocker.watch(code)

    assert knock(pest, code) == knock(pest, "XXXXXX")
    assert code not in str(pest.get("tables"))
    lobby = pest.socket("lobby").next("lobby")
    assert code not in str(lobby)
    assert blocker.id not in [person["id"] for person in lobby["people"]]
    assert pest.post("quick-play", variant="twist5", players=3)["code"] != code
    assert pest.get("me/relations") == {"mute": [], "block": [], "favourite": []}


def test_a_challenge_fails_just_as_for_someone_who_is_offline(feud, visit):
    blocker, pest = feud
    blocker.socket("lobby").next("lobby")
    blocked, offline = (
        outcome(pest.request("POST", "challenges", player=other.id))
        for other in (blocker, visit("Offline"))
    )
    assert blocked == offline
    assert blocked[1]["code"] == "unavailable"


def test_the_blocker_is_asked_before_joining_and_never_seated_there_by_quick_play(feud):
    blocker, pest = feud
    code = pest.open_table(variant="twist7", players=3)
    pest.watch(code)
    assert blocker.post("quick-play", variant="twist7", players=3)["code"] != code
    assert blocker.refusal("POST", f"tables/{code}/join") == "confirm_blocked"
    blocker.post(f"tables/{code}/join", confirm_blocked=True)
    assert len(pest.watch(code).state["seats"]) == 2


def test_a_watcher_loses_the_table_when_their_blocker_sits_down(feud, visit):
    blocker, pest = feud
    code = visit("Host").open_table()
    watching, lobby = pest.watch(code), pest.socket("lobby")
    lobby.next("lobby")
    blocker.post(f"tables/{code}/join")
    assert watching.next("error")["code"] == "table_not_found"
    assert "Blocker" not in str(watching.frames)
    for socket in [lobby] if code in str(lobby.frames) else []:
        socket.next("changes", lambda frame: code in frame["tables_gone"])


def test_a_game_that_both_are_in_goes_on_to_its_end_with_no_rematch(visit):
    red, yellow = sockets = start(visit("A"), visit("B"), house_rules=["quick"])
    red.visitor.call("PUT", f"players/{yellow.visitor.id}/block")
    assert play(sockets)["status"] == "over"
    yellow.send("rematch", accept=True)
    yellow.until(lambda state: state["votes"]["rematch"])
    assert red.refusal("rematch", accept=True) == "rematch_blocked"
    assert red.state["status"] == "over"


def test_a_block_takes_back_a_rematch_that_was_agreed(scene, ann, bo):
    table = scene(ann, bo)
    table.finish()
    table.send(ann, "rematch", accept=True)
    ann.call("put", f"players/{bo.id}/block")
    view = table.send(bo, "rematch", accept=True)
    assert (view.status, view.votes["no_rematch"]) == ("over", [ann.id])


def test_a_seat_that_was_left_does_not_show_a_hidden_table(scene, ann, bo):
    table = scene(ann, bo)
    table.finish()
    ann.call("put", f"players/{bo.id}/block")
    table.leave(bo)
    for door in ("join", "leave"):
        assert bo.refusal("post", f"tables/{table.code}/{door}") == "table_not_found"


def test_someone_who_is_blocked_cannot_ask_for_a_seat(scene, clock, ann, bo, cy):
    table = scene(ann, bo, private=True)
    red, yellow = table.start()
    table.disconnect(red)
    table.connect(cy)
    table.send(cy, "ask_seat", seat=0)
    yellow.call("put", f"players/{cy.id}/block")
    clock.now += 120
    view = table.send(yellow, "give_seat", player=str(cy.id), accept=True)
    assert view.by_number[0].player == red.id


def test_a_table_that_is_hidden_from_one_stays_open_for_the_rest(scene, ann, bo, monkeypatch):
    monkeypatch.setattr("wire.database.run", lambda work, *args: sync_to_async(work)(*args))
    room = Room(scene(ann, players=2, private=True).code)
    async_to_sync(room.reload)()
    ann.call("put", f"players/{bo.id}/block")
    with pytest.raises(TableNotFound):
        async_to_sync(room.edit)(seat_requests.ask, bo.who, 0, None)
    assert room.view is not None


def test_the_people_page_shows_my_lists_and_recent_opponents_to_me_alone(scene, ann, bo, cy):
    scene(ann, bo).finish()
    ann.call("put", f"players/{cy.id}/block")
    mine, theirs = (guest.get("/people/").context["people_boot"] for guest in (ann, cy))
    assert [[p["name"] for p in mine[kind]] for kind in ("recent", "block")] == [["Bo"], ["Cy"]]
    assert not any(theirs.values())
    assert "Ann" not in cy.get("/accounts/my-data.json").text
