"""What a program written for release 1 says to the frozen site. `recording.json` is what it heard.

The running games' seeds are stored, so their dice, frames and results are the same every time.
"""

from contextlib import ExitStack, closing

from tests import clients
from tests.clients import Visitor
from tests.releases.frozen import returning

# Clocks, counters that presence raises, and sentences for people.
ALWAYS_VARYING = {"ms_left", "wait_ms", "revision", "message"}
ACTIONS_RECORDED = 8


def hold(server, site):
    """By step, what was heard, and which of its fields differ from one run to the next."""
    with ExitStack() as stack:
        people = {
            name: stack.enter_context(closing(returning(server, session)))
            for name, session in site["sessions"].items()
        }
        people["newcomer"] = stack.enter_context(closing(Visitor(server)))
        steps = {}
        for part in (_stored, _refusals, _beta, _lobby, _new_table, _running):
            for step, heard, *varying in part(people, site):
                assert step not in steps
                steps[step] = {"heard": heard, "varying": varying}
        return steps


def _ask(visitor, method, path, **body):
    response = visitor.request(method, path, **body)
    return {"status": response.status_code, "body": response.json() if response.content else None}


def _stored(people, site):
    for name, visitor in people.items():
        for path in ("me", "me/settings", "me/relations"):
            yield f"{name} reads {path}", _ask(visitor, "GET", path)
    ann = people["ann"]
    yield "own tables", sorted(ann.get("me/tables")["tables"], key=lambda table: table["code"])
    for variant in ("classic", "twist5", "twist7"):
        yield f"board of {variant}", ann.get(f"boards/{variant}")
    for name, game in site["running"].items():
        yield f"record of running {name}", ann.get(f"games/{game['id']}")
    for name in ("twist5", "resigned"):
        yield f"replay of {name}", ann.get(f"games/{site['finished'][name]}/replay")
    yield "stored review", ann.get(f"games/{site['finished']['twist5']}/review")


def _refusals(people, site):
    newcomer, running = people["newcomer"], site["running"]["classic"]
    yield "no name", _ask(newcomer, "POST", "tables", players=2)
    yield "a member's name", _ask(newcomer, "POST", "me", name="ANN")
    yield "a name", _ask(newcomer, "POST", "me", name="Nils"), "id"
    newcomer.id = newcomer.get("me")["player"]["id"]
    yield "no such table", _ask(newcomer, "POST", "tables/222222/join")
    yield "no such game", _ask(newcomer, "GET", "games/nothing")
    yield "bad options", _ask(newcomer, "POST", "tables", players=9)
    yield "wrong method", _ask(newcomer, "PUT", "tables")
    yield "review too soon", _ask(newcomer, "GET", f"games/{running['id']}/review")
    yield "blocked", _ask(people["emil"], "POST", f"tables/{site['waiting']}/join")
    yield "settings", _ask(newcomer, "PATCH", "me/settings", speed="fast")


def _beta(people, site):
    newcomer = people["newcomer"]
    yield "closed gate", _ask(newcomer, "POST", "tables", variant="twist5")
    socket = newcomer.socket("beta")
    socket.send("code", code=site["codes"]["revoked"])
    yield "revoked code", socket.next("error")
    socket.send("code", code=site["codes"]["unused"])
    yield "unused code", socket.next("admitted")
    yield "feedback", _ask(newcomer, "POST", "feedback", text="Nice")


def _lobby(people, site):
    ann, dina = people["ann"], people["dina"]
    yield "find a table", _ask(dina, "POST", "find-table", text=site["waiting"].lower())
    hers = ann.socket("lobby")
    yield "lobby", hers.next("lobby"), "tables", "people", "online"
    his = dina.socket("lobby")
    his.next("lobby")
    changes = hers.next("changes", lambda frame: any(p["id"] == dina.id for p in frame["people"]))
    yield "changes", changes, "tables", "tables_gone", "people", "people_gone", "online"
    yield "a person", next(person for person in changes["people"] if person["id"] == dina.id)
    yield "favourite", _ask(dina, "PUT", f"players/{ann.id}/favourite")
    yield "relations", his.next("relations")
    sent = _ask(ann, "POST", "challenges", player=dina.id, options={"players": 2})
    yield "challenge sent", sent, "id"
    yield "challenge", his.next("challenge"), "id"
    yield "decline", _ask(dina, "DELETE", f"challenges/{sent['body']['id']}")
    yield "challenge ended", hers.next("challenge_ended"), "id"
    opened = _ask(dina, "POST", "tables", players=3)
    yield "open a table", opened, "code", "url"
    code = opened["body"]["code"]
    waiting = dina.watch(code)
    listed = hers.next("changes", lambda frame: any(t["code"] == code for t in frame["tables"]))
    yield "listing", next(table for table in listed["tables"] if table["code"] == code), "code"
    yield "public tables", _ask(ann, "GET", "tables"), "code"
    quick = _ask(people["newcomer"], "POST", "quick-play", variant="classic", players=3)
    yield "quick play", quick, "code", "url"
    yield "quick play takes the waiting table", quick["body"]["code"] == code
    yield "leave", _ask(people["newcomer"], "POST", f"tables/{code}/leave")
    for socket in (hers, his, waiting):
        socket.close()


def _new_table(people, site):
    host = people["ann"].watch(site["waiting"])
    yield "waiting", host.until(lambda state: host.seat["online"])
    yield "join", _ask(people["newcomer"], "POST", f"tables/{site['waiting']}/join")
    guest = people["newcomer"].watch(site["waiting"])
    guest.next("chat_history")
    guest.send("chat", text="Hei på deg")
    yield "chat", host.next("chat"), "id", "player"
    for socket in (host, guest):
        socket.ready()
    lots = ("game", "position", "seats", "player_seeds")
    yield "started", host.status("playing"), *lots
    guest.send("resign")
    over = host.status("over")
    yield "resigned", over, *lots, "seat", "commitment"
    yield "the winner", host.seat, "seat"
    host.send("rematch", accept=True)
    yield "rematch", guest.until(lambda state: state["votes"]["rematch"])["votes"]


def _running(people, site):
    for name, game in site["running"].items():
        sockets = [people[player].watch(game["code"]) for player in game["players"]]
        first = sockets[0]
        history = first.next("chat_history")
        for socket in sockets:
            socket.until(lambda state: all(seat["online"] for seat in state["seats"]))
        if name == "computer":  # Its choices are no part of the release.
            yield "a game against the computer ends", clients.play(sockets)["status"]
            continue
        yield f"{name}: chat history", history, "phrases"
        yield f"{name}: a phrase", history["phrases"][0]
        yield f"{name}: as it was left", first.state
        first.send("turns")
        yield f"{name}: turns", first.next("turns")
        first.send("roll", seq=0)
        yield f"{name}: stale", first.next("error")
        yield f"{name}: played on", [clients.step(sockets) for _ in range(ACTIONS_RECORDED)]
        yield f"{name}: over", clients.play(sockets), "commitment"
        record = first.visitor.get(f"games/{game['id']}")
        # The last position stands for all that led to it.
        yield f"{name}: record", {**record, "turns": len(record["turns"]), "positions": None}
