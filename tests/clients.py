"""Players who use a running server through its public protocol."""

import json
import secrets
import ssl
import time

import httpx
from websockets.sync.client import connect

from tests.servers import PATIENCE

TLS = ssl.create_default_context()  # slow to make, so made once


class Visitor:
    def __init__(self, server, name=None, **headers):
        self.url = server.url
        self.headers = {key.replace("_", "-"): value for key, value in headers.items()}
        self.http = httpx.Client(
            base_url=server.url, headers=self.headers, timeout=PATIENCE, verify=TLS, trust_env=False
        )
        self.sockets = []
        self.id = None
        self.get("me")
        if name:
            self.id = self.post("me", name=name)["player"]["id"]

    def request(self, method, path, **body):
        token = {"X-CSRFToken": self.http.cookies.get("csrftoken", "")}
        return self.http.request(method, f"/api/v1/{path}", json=body or None, headers=token)

    def call(self, method, path, **body):
        response = self.request(method, path, **body)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def get(self, path):
        return self.call("GET", path)

    def post(self, path, **body):
        return self.call("POST", path, **body)

    def refusal(self, method, path, **body):
        response = self.request(method, path, **body)
        assert response.is_client_error, response.text
        return response.json()["code"]

    def submit(self, path, **fields):
        """Send a page's form."""
        token = self.http.cookies["csrftoken"]
        return self.http.post(path, data={**fields, "csrfmiddlewaretoken": token})

    def lend_cookies(self, page, url):
        """Make a Playwright page this visitor, at that address."""
        cookies = self.http.cookies.items()
        page.context.add_cookies([{"name": n, "value": v, "url": url} for n, v in cookies])

    def open_table(self, **options):
        return self.post("tables", **options)["code"]

    def socket(self, path, origin=None, max_queue=None, url=None, seconds=PATIENCE):
        url = url or self.url
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        connection = connect(
            url.replace("http", "ws") + f"/ws/v1/{path}",
            origin=origin or url,
            additional_headers={**self.headers, "Cookie": cookies},
            open_timeout=seconds,
            ping_interval=None,
            max_queue=max_queue,
            proxy=None,
            ssl=TLS if url.startswith("https") else None,
        ).__enter__()
        self.sockets.append(Socket(connection, self))
        return self.sockets[-1]

    def watch(self, code):
        """A socket at the table, with its first state."""
        socket = self.socket(f"tables/{code}")
        socket.next("state")
        return socket

    def sit(self, code):
        self.post(f"tables/{code}/join")
        return self.watch(code)

    def close(self):
        for socket in self.sockets:
            socket.close()
        self.http.close()


class Socket:
    def __init__(self, connection, visitor):
        self.connection = connection
        self.visitor = visitor
        self.state = None
        self.frames = []
        """Everything received so far."""

    def send(self, type, **fields):
        self.connection.send(json.dumps({"type": type, **fields}))

    def receive(self, seconds=PATIENCE):
        frame = json.loads(self.connection.recv(seconds))
        self.frames.append(frame)
        if frame["type"] == "state":
            if self.state:
                assert frame["revision"] >= self.state["revision"]
                if frame["game"] and frame["game"] == self.state["game"]:
                    assert frame["seq"] >= self.state["seq"]
            self.state = frame
        return frame

    def next(self, type, condition=lambda frame: True):
        """The next such frame. A refusal on the way fails the test."""
        deadline = time.monotonic() + PATIENCE
        while True:
            frame = self.receive(max(0, deadline - time.monotonic()))
            if frame["type"] == type and condition(frame):
                return frame
            assert frame["type"] != "error", frame

    def until(self, condition):
        """The newest state, once it meets the condition."""
        return self.state if self.state and condition(self.state) else self.next("state", condition)

    def status(self, status):
        return self.until(lambda state: state["status"] == status)

    def refusal(self, type, **fields):
        self.send(type, **fields)
        return self.next("error")["code"]

    def sync(self):
        """Wait until the server has dealt with everything sent on this socket."""
        self.send("ping")
        self.next("pong")

    def ready(self):
        self.send("ready", commitment=self.state["commitment"], seed=secrets.token_hex(8))

    @property
    def seat(self):
        return next(seat for seat in self.state["seats"] if seat["player"] == self.visitor.id)

    def close(self):
        self.connection.close()


def seat_on_turn(state):
    number = "rgybop".index(state["position"].split()[2])
    return next(seat for seat in state["seats"] if seat["seat"] == number)


def start(*visitors, **options):
    """Start a game, and return its sockets in the order of play."""
    options.setdefault("players", len(visitors) + len(options.get("computers", ())))
    code = visitors[0].open_table(**{"turn_seconds": None, "private": True, **options})
    sockets = [visitor.sit(code) for visitor in visitors]
    for socket in sockets:
        socket.ready()
    for socket in sockets:
        socket.status("playing")
    return sorted(sockets, key=lambda socket: socket.seat["seat"])


def step(sockets):
    """Let whoever is on turn act, and return the state after it."""
    state = sockets[0].state
    player = seat_on_turn(state)["player"]
    for socket in [socket for socket in sockets if socket.visitor.id == player][:1]:
        if state["roll"] is None:
            socket.send("roll", seq=state["seq"])
        else:
            socket.send("move", seq=state["seq"], origin=state["moves"][-1]["origin"])
    for socket in sockets:
        socket.until(lambda after: after["seq"] > state["seq"])
    return sockets[0].state


def play(sockets, until=lambda state: False):
    """Play to the end, or until a state meets the condition."""
    state = sockets[0].state
    while state["status"] == "playing" and not until(state):
        state = step(sockets)
    return state
