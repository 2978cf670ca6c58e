"""Made the files in this folder: python -m tests.releases.v1.make CHECKOUT_OF_RELEASE_1

They are a record of that release, so a failing test is never a reason to make them again.
Every key, cookie and password in them belongs to this throw-away site alone.
"""

import ast
import gzip
import json
import shutil
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests import clients
from tests.clients import Visitor
from tests.releases.frozen import Release
from tests.releases.v1 import conversation
from tests.servers import Server

RELEASE = Release("v1")
PASSWORD = "frozen-test-password"
SECRET_KEY = "the-key-of-a-test-site-that-protects-nothing-0123456789"
PACKAGES = ("accounts", "games", "lobby", "ludo_site", "wire")
PUBLIC = {"private": False, "turn_seconds": 300}


def main(checkout):
    def server_in(folder):
        server = Server(folder, DJANGO_SUPERUSER_PASSWORD=PASSWORD)
        server.command = [sys.executable, str(checkout / "manage.py")]
        return server

    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        server = server_in(first)
        (server.folder / "secret-key").write_text(SECRET_KEY)
        try:
            site = populate(server.start())
        finally:
            server.stop()
        freeze(server, site)

        again = server_in(second)
        shutil.copytree(server.folder / "static", again.folder / "static")
        RELEASE.put_database(again)
        RELEASE.make_recent(again)
        try:
            write_lines("recording.json", conversation.hold(again.start(), site))
        finally:
            again.stop()
    write_lines("names.json", dict(public_names(checkout)))


def populate(server):
    server.manage("createsuperuser", "--noinput", "--username=Staff", "--email=staff@example.org")
    ann, bjorn, chen = (member(server, name) for name in ("Ann", "Bjørn", "陈"))
    dina, emil, nameless = Visitor(server, "دينا"), Visitor(server, "Emil"), Visitor(server)
    gone, signs_in = member(server, "Gone"), Visitor(server, "Chen's phone")

    codes = {
        label: server.manage("beta", "codes", "--uses=5", "--days=30", f"--label={label}").strip()
        for label in ("used", "unused", "revoked")
    }
    server.manage("beta", "revoke", codes["revoked"])
    for tester in (ann, bjorn, chen, dina):
        socket = tester.socket("beta")
        socket.send("code", code=codes["used"])
        socket.next("admitted")
    ann.post("feedback", text="Twist is fun")

    finished = {
        "classic": finish(clients.start(ann, bjorn, **PUBLIC)),
        "twist5": finish(clients.start(ann, chen, variant="twist5", **PUBLIC)),
        "twist7": finish(clients.start(bjorn, dina, variant="twist7", house_rules=["quick"])),
        "computer": finish(clients.start(signs_in, computers=["easy"], house_rules=["quick"])),
    }
    sockets = clients.start(emil, dina, gone)
    clients.play(sockets, lambda state: state["seq"] >= 12)
    say(sockets, emil, "You are <b>slow</b>")
    report = {"reason": "abuse", "details": "Rude", "table": sockets[0].state["code"]}
    dina.post(f"players/{emil.id}/report", **report)
    for socket in sockets[1:]:
        socket.send("resign")
    finished["resigned"] = sockets[0].status("over")["game"]
    assert gone.submit("/accounts/delete/", password=PASSWORD).is_redirect
    assert signs_in.submit("/accounts/login/", login="陈", password=PASSWORD).is_redirect
    ann.get(f"games/{finished['twist5']}/review")

    people = {"ann": ann, "bjorn": bjorn, "chen": chen, "dina": dina, "emil": emil}
    running = {}
    for name, players, options in [
        ("classic", ["ann", "bjorn"], PUBLIC),
        ("twist5", ["ann", "chen", "dina"], {"variant": "twist5", "house_rules": ["places"]}),
        ("twist7", ["chen", "dina"], {"variant": "twist7", "house_rules": ["real_shells"]}),
        ("computer", ["emil"], {"computers": ["medium"], "house_rules": ["quick"]}),
    ]:
        sockets = clients.start(*(people[player] for player in players), **options)
        # With a roll still to be played, or in the second Twist game with none.
        state = clients.play(
            sockets,
            lambda state, rolled=name != "twist7": (
                state["seq"] >= 20
                and bool(state["roll"]) == rolled
                and clients.seat_on_turn(state)["player"]
            ),
        )
        say(sockets, people[players[0]], "Back soon 🎲")
        running[name] = {"id": state["game"], "code": state["code"], "players": players}
    code = nameless.open_table(players=2, local_names=["Mum"], house_rules=["quick"])
    nameless.id = nameless.get("me")["player"]["id"]
    socket = nameless.watch(code)
    socket.ready()
    socket.status("playing")
    state = clients.play([socket], lambda state: state["seq"] >= 10)
    running["one screen"] = {"id": state["game"], "code": code, "players": ["nameless"]}
    people["nameless"] = nameless
    waiting = ann.open_table(players=2, private=True, turn_seconds=None)

    for kind, other in (("favourite", bjorn), ("mute", chen), ("block", emil)):
        ann.call("PUT", f"players/{other.id}/{kind}")
    dina.call("PUT", f"players/{emil.id}/mute")
    ann.call("PATCH", "me/settings", theme="dark", sound=False, challenges="favourites")
    dina.call("PATCH", "me/settings", speed="slow", auto_move=True)
    server.manage("beta", "close", "twist")

    for name, key in finished.items():
        download = ann.request("GET", f"games/{key}").content
        (RELEASE.folder / "records" / f"{name}.json").write_bytes(download)
    return {
        "secret_key": SECRET_KEY,
        "password": PASSWORD,
        "members": {"Ann": ann.id, "Bjørn": bjorn.id, "陈": chen.id},
        "sessions": {name: each.http.cookies["sessionid"] for name, each in people.items()},
        "codes": codes,
        "finished": finished,
        "running": running,
        "waiting": waiting,
    }


def member(server, name):
    visitor = Visitor(server, name)
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    assert visitor.submit("/accounts/signup/", **form).is_redirect
    return visitor


def finish(sockets):
    state = clients.play(sockets)
    for socket in sockets:
        socket.close()
    return state["game"]


def say(sockets, visitor, text):
    socket = next(socket for socket in sockets if socket.visitor is visitor)
    socket.send("chat", text=text)
    socket.next("chat")


def freeze(server, site):
    server.manage("backup", RELEASE.backup)
    RELEASE.backup.chmod(0o644)
    with closing(sqlite3.connect(server.folder / "ludo.sqlite3")) as database:
        database.execute("VACUUM")
    packed = gzip.compress((server.folder / "ludo.sqlite3").read_bytes(), mtime=0)
    (RELEASE.folder / "ludo.sqlite3.gz").write_bytes(packed)
    write_lines("site.json", {"made": int(time.time()), **site})


def public_names(checkout):
    """What each module defines, and what a package hands on from its modules."""
    for path in sorted(path for name in PACKAGES for path in (checkout / name).rglob("*.py")):
        names = set()
        for node in ast.parse(path.read_text()).body:
            match node:
                case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                    names.add(node.name)
                case ast.Assign() | ast.AnnAssign(value=ast.expr()):
                    targets = node.targets if isinstance(node, ast.Assign) else [node.target]
                    for each in (each for target in targets for each in ast.walk(target)):
                        if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store):
                            names.add(each.id)
                case ast.ImportFrom() if path.stem == "__init__":
                    if node.module.partition(".")[0] in PACKAGES:
                        names.update(alias.asname or alias.name for alias in node.names)
        module = ".".join(path.relative_to(checkout).with_suffix("").parts)
        yield module.removesuffix(".__init__"), sorted(n for n in names if not n.startswith("_"))


def write_lines(name, entries):
    """JSON with an entry on each line."""
    lines = (
        json.dumps({key: value}, ensure_ascii=False, separators=(",", ":"))[1:-1]
        for key, value in entries.items()
    )
    (RELEASE.folder / name).write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
