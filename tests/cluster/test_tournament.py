"""A class's tournament from one address, with the rate limits on, across a kill."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tests.cluster.crowd import Crowd

OPTIONS = {"variant": "twist5", "house_rules": ["quick"], "turn_seconds": None, "minutes": 60}
POINTS = {3: [6, 3, 0], 4: [6, 4, 2, 0]}


def click_on_both(teacher, cluster, path, **body):
    """The same request, twice to each process, all at once."""
    token = {"X-CSRFToken": teacher.http.cookies["csrftoken"]}

    def click(server):
        return teacher.http.post(f"{server.url}/api/v1/{path}", json=body, headers=token)

    with ThreadPoolExecutor(4) as threads:
        assert [each.status_code for each in threads.map(click, cluster.servers * 2)] == [204] * 4


def test_thirty_play_across_two_processes_of_which_one_is_killed(visit, cluster):
    one, two = cluster.servers
    teacher = visit("Teacher", at=two)
    code = teacher.post("tournaments", name="5B", rounds=2, options=OPTIONS)["code"]
    path = f"tournaments/{code}"
    projector = teacher.socket(path)

    def enter(number, server):
        pupil = visit(f"Pupil {number}", at=server)
        pupil.post("find-table", text=code)
        pupil.post(f"{path}/join")
        page = pupil.socket(path)
        page.next("tournament")
        return page

    pages = [enter(number, cluster.servers[number % 2]) for number in range(30)]
    click_on_both(teacher, cluster, f"{path}/next-round", round=1)
    tables = {}
    for page in pages:
        table = page.next("round_began")["table"]
        page.close()
        tables.setdefault(table, []).append(page.visitor.watch(table))
        tables[table][-1].ready()
    assert sorted(map(len, tables.values())) == [3, 3, 4, 4, 4, 4, 4, 4]

    with Crowd(visit, one, two) as crowd:
        for sockets in tables.values():
            for socket in sockets:
                socket.status("playing")
            crowd.take_over(sockets)
        crowd.play_on()
        crowd.servers = [two]
        one.kill()
        for number in range(30, 40):
            enter(number, two).close()
        crowd.finish()
    assert sum(player.reconnections > 0 for player in crowd.players) == 15

    earned = Counter()
    for players in crowd.tables:
        for seat in players[0].state["seats"]:
            earned[seat["player"]] = POINTS[len(players)][seat["place"] - 1]
    shown = projector.next("tournament", lambda frame: frame["status"] == "between")
    assert Counter({line["player"]: line["points"] for line in shown["standings"]}) == earned

    cluster.mend()
    click_on_both(teacher, cluster, f"{path}/next-round", round=2)
    seated = [id for table in teacher.get(path)["tables"] for id in table["players"]]
    assert len(set(seated)) == len(seated) == 40
    click_on_both(teacher, cluster, f"{path}/end-round", round=2)
    final = projector.next("tournament", lambda frame: frame["status"] == "over")
    assert Counter({line["player"]: line["points"] for line in final["standings"]}) == earned
    assert cluster.sql("SELECT count(*) FROM lobby_match") == [(8 + 10,)]
