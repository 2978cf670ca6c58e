from accounts.identity import Identity
from lobby.matching import live_lobby
from tests.clients import start
from tests.guests import Guest


def listed(frame, code):
    return next((table for table in frame["tables"] if table["code"] == code), None)


def test_the_lobby_sends_only_what_changed(visit):
    other = visit("Other")
    steady = other.open_table()
    other.watch(steady)
    lobby = visit("Looker").socket("lobby")
    while not listed(lobby.receive(), steady):
        pass

    host = visit("Host")
    code = host.open_table(players=3, house_rules=["quick"])
    host.watch(code)
    frame = lobby.next("changes", lambda frame: listed(frame, code))
    assert listed(frame, code)["house_rules"] == ["quick"]
    assert not listed(frame, steady)

    host.post(f"tables/{code}/leave")
    lobby.next("changes", lambda frame: code in frame["tables_gone"])


def test_the_lobby_shows_who_is_online_and_running_public_games(visit):
    lobby = visit().socket("lobby")
    lobby.next("lobby")
    secret = start(visit("C"), visit("D"))[0].state["code"]
    red, _yellow = start(visit("A"), visit("B"), private=False)
    code = red.state["code"]
    lobby.next("changes", lambda frame: (listed(frame, code) or {}).get("status") == "playing")
    while red.visitor.id not in [p["id"] for frame in lobby.frames for p in frame["people"]]:
        lobby.receive()
    assert secret not in str(lobby.frames)


def test_the_queries_do_not_grow_with_the_number_of_tables(scene, django_assert_num_queries):
    for count in (1, 8):
        for n in range(count):
            scene(Guest(f"Host {n}"), players=4)
            scene(Guest("A"), Guest("B")).start()
        with django_assert_num_queries(5):
            reading = live_lobby.read()
        with django_assert_num_queries(4):  # the gates at the door and in the view, tables, seats
            Guest().call("get", "tables")
    assert len(reading.tables) == 18


def test_those_who_did_not_fit_take_the_places_of_those_who_leave(monkeypatch):
    def online(*players):
        people = {n: live_lobby.Entry(b"%d" % n, frozenset([n])) for n in players}
        monkeypatch.setattr(live_lobby, "_reading", live_lobby.Reading({}, people))

    monkeypatch.setattr(live_lobby, "MAX_PEOPLE", 2)
    who, shown = Identity(player=9), live_lobby.Shown()
    online(1, 2, 3, 4, 9)
    live_lobby._changes(who, shown, set(), set())
    assert shown.people == {1, 2}
    online(2, 3, 4, 9)
    frame = live_lobby._changes(who, shown, set(), {1})
    assert (frame["people_gone"], [bytes(raw) for raw in frame["people"]]) == (["1"], [b"3"])
