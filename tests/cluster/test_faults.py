"""Things break while games are played. `Crowd.finish` plays each to its end, and audits it."""

import resource
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import psycopg
import pytest

from lobby import chat
from tests.clients import play, seat_on_turn, start, step
from tests.cluster.crowd import Crowd
from tests.servers import LEASE_SECONDS, PATIENCE, wait_until

TURN_SECONDS = 2
IDLE_TURN_SECONDS = 3
"""The fault must begin, and be noticed, within the first turn at the idle table."""
OUTAGE_SECONDS = IDLE_TURN_SECONDS + 1


@pytest.fixture
def crowd(visit, cluster):
    one, two = cluster.servers
    with Crowd(visit, one, two) as crowd:
        crowd.open_table(one, two, computers=["easy"], turn_seconds=TURN_SECONDS)
        crowd.open_table(one, one, turn_seconds=TURN_SECONDS)
        crowd.open_table(two, two, turn_seconds=TURN_SECONDS)
        crowd.play_on()
        yield crowd


def health(server):
    return httpx.get(f"{server.url}/healthz", timeout=PATIENCE, trust_env=False).status_code


@contextmanager
def costing_no_time(visit, *servers):
    """At a table where nobody acts, the clock starts afresh before any turn has run out."""
    socket, _ = start(*(visit("Idle", at=at) for at in servers), turn_seconds=IDLE_TURN_SECONDS)
    revision = socket.state["revision"]
    yield
    state = socket.until(lambda state: state["revision"] > revision)
    assert (state["status"], state["seq"]) == ("playing", 0)
    assert [seat["missed"] for seat in state["seats"]] == [0] * len(servers)


def timekeeper_and_other(visit, cluster):
    """Of two processes at a table, the first by name keeps its time."""
    host = visit("Host", at=cluster.one)
    host.watch(host.open_table(private=True))
    ((name,),) = cluster.sql(f"SELECT process FROM lobby_attendance WHERE players @> '{host.id}'")
    ((first,),) = cluster.sql("SELECT min(name) FROM lobby_process")
    return cluster.servers if name == first else cluster.servers[::-1]


def test_a_survivor_runs_the_timers_and_computers_of_a_killed_process(visit, cluster, crowd):
    victim, survivor = timekeeper_and_other(visit, cluster)
    gone, stays = visit("Gone", at=victim), visit("Stays", at=survivor)
    sockets = start(gone, stays, computers=["easy"], turn_seconds=TURN_SECONDS)
    play(sockets, until=lambda state: seat_on_turn(state)["player"] == gone.id)
    (socket,) = [socket for socket in sockets if socket.visitor is stays]
    victim.kill()

    acted = set()
    while not acted >= {"timer", "computer"}:
        acted.add(step([socket])["last"]["by"])
    state = socket.until(lambda state: not all(seat["online"] for seat in state["seats"]))
    assert [seat["name"] for seat in state["seats"] if not seat["online"]] == ["Gone"]
    crowd.servers = [survivor]
    crowd.finish()
    assert sum(player.reconnections > 0 for player in crowd.players) == 3


def test_a_process_that_is_told_to_stop_hands_its_players_over_with_their_time(
    visit, cluster, crowd
):
    moves, stays = visit("Moves", at=cluster.one), visit("Stays", at=cluster.two)
    sockets = start(moves, stays, turn_seconds=300)
    before = play(sockets, lambda s: s["roll"] and seat_on_turn(s)["player"] == moves.id)
    (socket,) = [socket for socket in sockets if socket.visitor is stays]
    leases_before = cluster.sql("SELECT name FROM lobby_process")
    time.sleep(0.5)  # Some of the turn passes.
    told_to_stop = time.time()
    cluster.one.stop()

    assert len(cluster.sql("SELECT name FROM lobby_process")) == len(leases_before) - 1
    state = socket.until(lambda state: not seat_on_turn(state)["online"])
    assert state["ms_left"] >= int(1000 * (300 - (time.time() - told_to_stop)))
    assert (state["seq"], state["roll"]) == (before["seq"], before["roll"])
    crowd.finish()


def test_games_go_on_without_redis_and_what_was_missed_arrives_after(visit, cluster, crowd):
    ann, bo = visit("Ann", at=cluster.one), visit("Bo", at=cluster.two)
    code = ann.open_table(private=True)
    here, there, elsewhere = ann.watch(code), bo.sit(code), bo.socket("lobby?quiet=1")
    with costing_no_time(visit, *cluster.servers):
        cluster.redis.stop()

    assert health(cluster.one) == 503
    here.send("chat", text="Anyone?")
    here.next("chat")
    assert ann.submit("/accounts/login/", login="Nobody", password="wrong").status_code == 200
    wait_until(lambda: ann.request("POST", "challenges", player=bo.id).is_success)
    crowd.play_on(1)
    cluster.mend()

    history = there.next("chat_history", lambda frame: frame["lines"])
    assert [line["text"] for line in history["lines"]] == ["Anyone?"]
    assert elsewhere.next("challenge")["from"]["id"] == ann.id
    wait_until(lambda: health(cluster.one) == 200)
    crowd.finish()
    assert not any(player.reconnections for player in crowd.players)


def test_a_block_made_during_a_short_break_in_redis_reaches_the_other_process(visit, cluster):
    host, pest = visit("Host", at=cluster.one), visit("Pest", at=cluster.two)
    watching = pest.watch(host.open_table(private=True))
    cluster.redis.stop()
    host.call("PUT", f"players/{pest.id}/block")
    cluster.redis.start()
    assert watching.next("error")["code"] == "table_not_found"


def test_limits_still_count_without_redis(visit, cluster):
    host = visit("Chatty", at=cluster.one)
    socket = host.watch(host.open_table(private=True))
    cluster.redis.stop()
    for _ in range(chat.LINES.count + 1):
        socket.send("chat", text="Hello")
    assert socket.next("error")["code"] == "too_fast"


def test_postgresql_crashes_and_stays_away_for_longer_than_a_lease(visit, cluster, crowd):
    visitor = visit("Late", at=cluster.one)
    with costing_no_time(visit, *cluster.servers):
        cluster.postgres.stop()
        back_at = time.monotonic() + LEASE_SECONDS + 1
        with ThreadPoolExecutor() as threads:
            page = threads.submit(visitor.http.get, "/")
            response = visitor.request("GET", "me")
        assert (response.status_code, response.json()["code"]) == (503, "try_again")
        assert page.result().status_code == 503
        crowd.wait_for_a_refusal()
        time.sleep(max(0, back_at - time.monotonic()))
        cluster.postgres.start()

    crowd.play_on()
    crowd.finish()
    assert not any(player.reconnections for player in crowd.players)
    # The first process back must not take the other for dead.
    for table in crowd.tables:
        assert all(seat["online"] for state in table[0].states for seat in state["seats"])


def test_postgresql_refuses_to_store_actions(visit, cluster, crowd):
    with costing_no_time(visit, *cluster.servers):
        cluster.sql("ALTER TABLE games_action ADD CONSTRAINT refuse CHECK (false) NOT VALID")
        try:
            crowd.wait_for_a_refusal()
            time.sleep(OUTAGE_SECONDS)
        finally:
            cluster.sql("ALTER TABLE games_action DROP CONSTRAINT refuse")
    crowd.finish()


def test_an_action_that_waits_for_a_lock_is_not_overtaken_by_the_timer(visit, cluster):
    players = [visit("Player", at=server) for server in cluster.servers]
    with psycopg.connect(cluster.postgres.url()) as holder:
        holder.execute("LOCK games_action IN EXCLUSIVE MODE")
        on_turn, other = start(*players, turn_seconds=6)
        revision = other.state["revision"]
        on_turn.send("roll", seq=0)
        assert other.until(lambda state: state["revision"] > revision)["seq"] == 0
    assert other.until(lambda state: state["seq"] > 0)["last"]["by"] == "player"


def test_a_timer_that_waited_for_a_lock_gives_the_time_back(visit, cluster):
    """It can't know whether the player's action has been waiting beside it."""
    players = [visit("Player", at=server) for server in cluster.servers]
    waiting = "SELECT 1 FROM pg_locks WHERE relation = 'games_action'::regclass AND NOT granted"
    with psycopg.connect(cluster.postgres.url()) as holder:
        holder.execute("LOCK games_action IN EXCLUSIVE MODE")
        _, other = start(*players, turn_seconds=TURN_SECONDS)
        wait_until(lambda: cluster.sql(waiting))
        time.sleep(OUTAGE_SECONDS)
        released = time.time()
    other.until(lambda state: state["seq"] > 0)
    assert time.time() - released >= TURN_SECONDS


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_sqlite_finds_its_disk_full(visit, start_server):
    site = start_server()
    with Crowd(visit, site) as crowd:
        crowd.open_table(site, site, turn_seconds=TURN_SECONDS)
        crowd.open_table(site, computers=["easy"], turn_seconds=TURN_SECONDS)
        crowd.play_on()
        usual = resource.getrlimit(resource.RLIMIT_FSIZE)
        with costing_no_time(visit, site, site):
            resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
            crowd.wait_for_a_refusal()
            time.sleep(OUTAGE_SECONDS)
            resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE, usual)
        crowd.finish()


def test_a_client_that_stops_reading_holds_nobody_up_and_is_dropped(visit, cluster, crowd):
    player = crowd.players[0]
    code = player.state["code"]
    # With its queue full, the client's library reads no more, and so answers no ping.
    visit(at=cluster.one).socket(f"tables/{code}", max_queue=1)
    crowd.wait_until(lambda: player.state["watchers"] == 1, "the watcher")
    crowd.finish()
    player.socket.until(lambda state: state["watchers"] == 0)


def test_a_frozen_process_that_was_taken_for_dead_brings_its_players_back(visit, cluster):
    frozen, awake = visit("Frozen", at=cluster.one), visit("Awake", at=cluster.two)
    sockets = start(frozen, awake)
    (socket,) = [socket for socket in sockets if socket.visitor is awake]
    online = f"SELECT 1 FROM lobby_online WHERE player_id = {frozen.id}"
    wait_until(lambda: cluster.sql(online))
    cluster.one.process.send_signal(signal.SIGSTOP)
    try:
        socket.until(lambda state: not all(seat["online"] for seat in state["seats"]))
    finally:
        cluster.one.process.send_signal(signal.SIGCONT)
    socket.until(lambda state: all(seat["online"] for seat in state["seats"]))
    wait_until(lambda: cluster.sql(online))
