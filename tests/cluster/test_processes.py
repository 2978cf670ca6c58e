"""Everything works with the players on different processes."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from lobby import chat
from lobby.matching import finding
from tests import own_site
from tests.accounts.conftest import sign_in_beside_a_socket
from tests.clients import play, start
from tests.cluster.conftest import TOKEN
from tests.cluster.crowd import Crowd
from tests.servers import wait_until
from tests.staff import create_superuser, sign_in

BAN = """
from accounts.events import PlayersChanged
from wire import bus
Player.objects.filter(pk={0}).update(banned_until="2999-01-01T00:00Z")
bus.publish(PlayersChanged([{0}]))
"""
USE_UP_THE_TIME = 'Table.objects.filter(code="{0}").update(time_up=F("time_counted"))'


@pytest.fixture
def ann(visit, cluster):
    return visit("Ann", at=cluster.one)


@pytest.fixture
def bo(visit, cluster):
    return visit("Bo", at=cluster.two)


def through(server, visitor):
    """The visitor's next socket goes to this process."""
    visitor.url = server.url
    return visitor


def test_people_and_computers_finish_a_game(visit, cluster):
    with Crowd(visit, *cluster.servers) as crowd:
        table = crowd.open_table(*cluster.servers, computers=["easy", "hard"])
        crowd.finish()
    assert not any(player.reconnections for player in table)


def test_a_game_whose_time_is_up_is_called_once_by_two_processes(cluster, ann, bo):
    sockets = start(ann, bo, minutes=120)
    script = USE_UP_THE_TIME.format(sockets[0].state["code"])
    cluster.one.manage("shell", "-c", f"from django.db.models import F; {script}")
    for socket in sockets:
        state = socket.status("over")
        assert (state["seq"], state["last"]["action"]) == (1, "called")
        assert sum(seat["wins"] for seat in state["seats"]) == 1


def test_one_roll_sent_to_both_processes_at_once_is_one_roll(cluster, ann, bo):
    red, yellow = start(ann, bo)
    other = cluster.two if red.visitor is ann else cluster.one
    tabs = [red, through(other, red.visitor).watch(red.state["code"])]
    for tab in tabs:
        tab.send("roll", seq=0)
        tab.send("ping")
    for tab in tabs:
        while tab.receive()["type"] != "pong":
            pass
    assert [f["code"] for tab in tabs for f in tab.frames if f["type"] == "error"] == ["stale"]
    assert yellow.until(lambda state: state["seq"])["seq"] == 1


def test_of_five_who_click_the_last_seat_one_sits(visit, cluster, ann):
    code = ann.open_table(players=2)
    rivals = [visit(f"Rival {n}", at=cluster.servers[n % 2]) for n in range(5)]
    with ThreadPoolExecutor(5) as threads:
        answers = list(threads.map(lambda v: v.request("POST", f"tables/{code}/join"), rivals))
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409, 409]


def test_two_who_click_quick_play_together_meet(ann, bo):
    with ThreadPoolExecutor(2) as threads:
        tables = list(threads.map(lambda v: v.post("quick-play", variant="twist7"), (ann, bo)))
    assert tables[0] == tables[1]


def test_a_rematch_agreed_at_once_is_one_game(ann, bo):
    sockets = start(ann, bo)
    first = sockets[0].state["game"]
    sockets[0].send("resign")
    for status, act in (("over", "rematch"), ("waiting", "ready")):
        for socket in sockets:
            socket.status(status)
        for socket in sockets:
            socket.ready() if act == "ready" else socket.send(act, accept=True)
    (game,) = {socket.status("playing")["game"] for socket in sockets}
    assert game != first


def test_the_timer_plays_once_and_an_absent_player_is_removed(ann, bo):
    red, yellow = start(ann, bo, turn_seconds=2)
    for socket in (red, yellow):
        state = socket.until(lambda state: state["seq"])
        assert (state["seq"], state["last"]["by"], state["seats"][0]["missed"]) == (1, "timer", 1)
    red.close()
    assert play([yellow])["last"]["reason"] == "offline"


def test_a_player_is_online_while_any_process_has_their_socket(cluster, ann, bo):
    code = ann.open_table(private=True)
    here, first = ann.watch(code), bo.sit(code)
    second = through(cluster.one, bo).watch(code)
    here.until(lambda state: state["revision"] == second.state["revision"])
    first.close()
    assert here.next("state")["seats"][1]["online"]
    second.close()
    assert not here.next("state")["seats"][1]["online"]


def test_the_lobby_shows_the_tables_and_people_of_the_other_process(ann, bo):
    lobby = ann.socket("lobby")
    lobby.next("lobby")
    code = bo.open_table()
    bo.watch(code)
    while not all(
        any(wanted == each[key] for frame in lobby.frames for each in frame[kind])
        for kind, key, wanted in (("tables", "code", code), ("people", "id", bo.id))
    ):
        lobby.receive()
    bo.post(f"tables/{code}/leave")
    lobby.next("changes", lambda frame: code in frame["tables_gone"])


def test_chat_crosses_until_its_speaker_is_muted(ann, bo):
    code = ann.open_table(private=True)
    here, there = ann.watch(code), bo.sit(code)
    there.send("chat", text="Heard")
    assert here.next("chat")["text"] == "Heard"
    ann.call("PUT", f"players/{bo.id}/mute")
    there.send("chat", text="Unheard")
    there.next("chat", lambda line: line["text"] == "Unheard")
    bo.post(f"tables/{code}/leave")
    here.until(lambda state: len(state["seats"]) == 1)
    assert "Unheard" not in str(here.frames)


def test_the_hosts_choices_reach_the_other_process_and_its_open_tables(cluster, visit, bo):
    create_superuser(cluster.one, "Host")
    staff = sign_in(visit(at=cluster.one), "Host")
    table = bo.watch(bo.open_table(private=True))
    try:
        own_site.save(staff, chosen_name="Hill School", games=["german"], chat="off")
        table.until(lambda state: state["chat"] == "off")
        assert table.refusal("chat", text="Hello") == "chat_off"
        assert bo.refusal("POST", "tables", variant="classic") == "not_offered"
        assert "Hill School" in bo.http.get("/").text
    finally:
        own_site.save(staff)
    table.until(lambda state: state["chat"] == "text")


def test_a_block_ends_watching_and_closes_the_door(ann, bo):
    code = ann.open_table()
    watching = bo.watch(code)
    ann.call("PUT", f"players/{bo.id}/block")
    assert watching.next("error")["code"] == "table_not_found"
    assert bo.refusal("POST", f"tables/{code}/join") == "table_not_found"


def test_a_challenge_reaches_its_player_and_seats_both(ann, bo):
    pages = [visitor.socket("lobby?quiet=1") for visitor in (ann, bo)]
    wait_until(lambda: ann.request("POST", "challenges", player=bo.id).is_success)
    table = bo.post(f"challenges/{pages[1].next('challenge')['id']}/accept")
    assert [page.next("challenge_ended")["url"] for page in pages] == [table["url"]] * 2


def test_two_who_challenge_each_other_at_once_get_one_table(cluster, ann, bo):
    pages = [visitor.socket("lobby?quiet=1") for visitor in (ann, bo)]
    online = f"SELECT 1 FROM lobby_online WHERE player_id IN ({ann.id}, {bo.id})"
    wait_until(lambda: len(cluster.sql(online)) == 2)
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(lambda a, b: a.post("challenges", player=b.id), (ann, bo), (bo, ann)))
    assert len({page.next("challenge_ended")["url"] for page in pages}) == 1
    assert len(ann.get("me/tables")["tables"]) == 1


def test_a_ban_from_a_shell_reaches_both_processes(cluster, ann, bo):
    sockets = [through(server, bo).socket("lobby?quiet=1") for server in cluster.servers]
    sockets += [socket for socket in start(ann, bo) if socket.visitor is bo]
    cluster.one.manage("shell", "-c", BAN.format(bo.id))
    for socket in sockets:
        assert socket.next("error")["code"] == "banned"


def test_a_gate_closes_on_both_processes_and_a_code_opens_it_on_both(cluster, ann, bo):
    lobbies = [visitor.socket("lobby") for visitor in (ann, bo)]
    for lobby in lobbies:
        lobby.next("lobby")
    code = cluster.one.manage("beta", "codes").strip()
    try:
        cluster.one.manage("beta", "close", "site")
        assert [lobby.next("error")["code"] for lobby in lobbies] == ["beta_required"] * 2
        doors = [visitor.socket("beta") for visitor in (ann, bo)]
        doors[0].send("code", code=code)
        doors[0].next("admitted")
        assert doors[1].refusal("code", code=code) == "bad_code"
        through(cluster.two, ann).socket("lobby").next("lobby")
    finally:
        cluster.sql("UPDATE accounts_gate SET closed = false")
        for server in cluster.servers:
            through(server, bo)
            wait_until(lambda: bo.socket("lobby").receive()["type"] == "lobby", "the gate to open")


def test_the_processes_keep_one_count_of_chat_lines(cluster, ann):
    code = ann.open_table(private=True)
    tabs = [through(server, ann).watch(code) for server in cluster.servers]
    for tab in tabs:
        for _ in range(chat.LINES.count):
            tab.send("chat", text="Hello")
        tab.send("ping")
    for tab in tabs:
        while tab.receive()["type"] != "pong":
            pass
    refused = [frame["code"] for tab in tabs for frame in tab.frames if frame["type"] == "error"]
    assert refused == ["too_fast"] * chat.LINES.count


def test_the_processes_keep_one_count_of_wrong_codes(cluster, ann, bo):
    assert ann.refusal("POST", "tables/WRONG/join") == "table_not_found"
    cluster.redis.count_up("table-codes", finding.WRONG_CODES.count - 2)
    assert bo.refusal("POST", "tables/WRONG/join") == "table_not_found"
    assert ann.refusal("POST", "tables/WRONG/join") == "too_fast"


def test_a_page_on_another_process_does_not_undo_a_sign_in(cluster, visit):
    sign_in_beside_a_socket(visit, "Two processes", cluster.one, cluster.two)


def test_a_process_hears_a_table_only_while_it_has_a_socket_there(visit, cluster, ann, bo):
    def heard():
        lines = bo.http.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).text
        counts = re.findall(
            r'received_total{event="(Acted|TableChanged|Said|Reacted)"} (.+)', lines
        )
        return {event: float(count) for event, count in counts}

    lobby = bo.socket("lobby")
    lobby.next("lobby")
    before = heard()
    sockets = start(ann, visit("Cy", at=cluster.one))
    sockets[0].send("chat", text="Hello")
    sockets[0].send("react", reaction="clap")
    play(sockets, until=lambda state: state["seq"] >= 10)
    wait_until(lambda: ann.request("POST", "challenges", player=bo.id).is_success)
    lobby.next("challenge")  # Whatever was sent before it has arrived.
    assert heard() == before

    watcher = bo.watch(sockets[0].state["code"])
    sockets[0].until(lambda state: state["watchers"])
    play(sockets, until=lambda state: state["seq"] >= 20)
    watcher.until(lambda state: state["seq"] == 20)
    wait_until(lambda: heard().get("Acted", 0) >= before.get("Acted", 0) + 10, "ten actions")
