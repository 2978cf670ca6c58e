import pytest

from accounts import players, sockets, visits
from lobby.matching import finding
from lobby.tables import seating
from tests.accounts.conftest import PASSWORD
from tests.clients import play, start
from tests.guests import Guest
from wire import addresses, consumer
from wire.refusals import Refusal


@pytest.fixture(scope="module")
def guarded(start_module_server):
    return start_module_server(LUDO_RATE_LIMITS="on")


def test_a_school_class_at_one_address_meets_no_limit(db):
    for group in range(10):
        host, *others = pupils = [Guest(f"Pupil {group} {n}") for n in range(4)]
        code = host.open_table(private=True)
        for pupil in others:
            assert pupil.refusal("post", "tables/TYPO/join") == "table_not_found"
            pupil.call("post", f"tables/{code}/join")
        for pupil in pupils:
            fields = {"username": pupil.me["name"], "password1": PASSWORD, "password2": PASSWORD}
            assert pupil.post("/accounts/signup/", fields).status_code == 302


def test_new_guests_are_counted_by_address(db):
    for _ in range(players.NEW_GUESTS.count):
        players.NEW_GUESTS.spend("192.0.2.1")
    assert Guest(REMOTE_ADDR="192.0.2.1").refusal("post", "me", name="A") == "too_fast"
    assert Guest("B", REMOTE_ADDR="192.0.2.2").me


def test_new_sessions_are_counted_by_address_and_an_old_one_goes_on(db):
    regular = Guest()
    regular.call("get", "me")
    for _ in range(visits.NEW_SESSIONS.count - 1):
        visits.NEW_SESSIONS.spend("127.0.0.1")
    assert Guest().refusal("get", "me") == "too_fast"
    regular.call("get", "me")


def test_an_ipv6_subscriber_counts_as_one_address():
    assert addresses.visitor("2001:db8::1") == addresses.visitor("2001:db8::ffff:2")
    assert addresses.visitor("2001:db8::1") != addresses.visitor("2001:db8:0:1::1")
    assert addresses.visitor("::ffff:192.0.2.1") == "192.0.2.1"


def test_a_player_cannot_fill_the_lobby(db):
    host = Guest("Host")
    for _ in range(seating.MAX_PUBLIC_TABLES):
        host.open_table()
    assert host.refusal("post", "tables") == "too_many"
    host.open_table(private=True)


def test_a_player_sits_at_only_so_many_tables(db, monkeypatch):
    monkeypatch.setattr(seating, "MAX_OPEN_TABLES", 2)
    player, elsewhere = Guest("Busy"), Guest("Host").open_table()
    codes = [player.open_table(private=True) for _ in range(2)]
    assert player.refusal("post", "tables", private=True) == "too_many"
    assert player.refusal("post", f"tables/{elsewhere}/join") == "too_many"
    player.call("post", f"tables/{codes[0]}/leave")
    player.call("post", f"tables/{elsewhere}/join")


def test_a_body_that_is_too_large_is_refused(db):
    assert Guest().refusal("post", "me", name="x" * 20_000) == "too_large"


def test_a_flood_on_one_socket_is_refused_while_a_fast_game_is_not(visit, guarded):
    sockets = start(visit("A", at=guarded), visit("B", at=guarded))
    flood = visit(at=guarded).watch(sockets[0].state["code"])
    for _ in range(4 * consumer.MAX_UNSENT_FRAMES):
        flood.send("active")
    assert flood.next("error")["code"] == "too_fast"
    assert play(sockets)["status"] == "over"


def test_a_players_tabs_share_one_allowance(visit, guarded):
    visitor = visit("Two tabs", at=guarded)
    tabs = [visitor.socket("lobby?quiet=1") for _ in range(5)]
    for tab in tabs:
        tab.sync()
    burst = consumer.MESSAGE_BURST - 1
    for tab in tabs:
        for _ in range(burst):
            tab.send("ping")
    assert "too_fast" in [tab.receive().get("code") for tab in tabs for _ in range(burst)]


def test_connecting_over_and_over_is_refused(db):
    guest = Guest("Restless")
    player = guest.id
    for _ in range(sockets.CONNECTIONS.count - 1):
        sockets.CONNECTIONS.spend(player)
    assert sockets.let_in(guest.session.session_key).name == "Restless"
    with pytest.raises(Refusal, match="too_fast"):
        sockets.let_in(guest.session.session_key)


def test_sockets_are_counted_by_player(visit, guarded):
    visitor = visit("Many tabs", at=guarded)
    for _ in range(sockets.MAX_SOCKETS):
        visitor.socket("lobby?quiet=1").sync()
    assert visitor.socket("lobby").next("error")["code"] == "too_many"


def test_wrong_codes_share_one_count_across_pages_api_and_sockets(visit, guarded):
    host, guesser = visit("Host", at=guarded), visit("Guesser", at=guarded)
    code = host.open_table(private=True)
    assert guesser.http.get("/t/WRONG/").status_code == 404
    assert guesser.socket("tables/WRONG").next("error")["code"] == "table_not_found"
    for _ in range(finding.WRONG_CODES.count - 2):
        assert guesser.refusal("POST", "tables/WRONG/join") == "table_not_found"

    assert guesser.refusal("POST", f"tables/{code}/join") == "too_fast"
    assert guesser.http.get(f"/t/{code}/").status_code == 429
    assert guesser.socket(f"tables/{code}").next("error")["code"] == "too_fast"
    assert host.watch(code).state["status"] == "waiting"
