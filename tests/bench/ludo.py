"""This site under load: real Classic games over the public protocol."""

import asyncio
import secrets
import tempfile
from contextlib import ExitStack, asynccontextmanager
from http.cookies import SimpleCookie
from typing import NamedTuple

import httpx
import msgspec

from tests.bench import load
from tests.clients import TLS
from tests.cluster.stores import Postgres, Redis
from tests.servers import Server

COUNT_ACTIONS = "from games.models import Action; print(Action.objects.count())"


class Move(msgspec.Struct):
    origin: int


class Seat(msgspec.Struct):
    seat: int | None = None
    player: str | None = None


class Frame(msgspec.Struct):
    type: str
    code: str = ""
    status: str = ""
    seq: int | None = None
    position: str | None = None
    after: int | None = None
    moves: list[Move] | None = None
    seats: list[Seat] = []
    commitment: str = ""


decode = msgspec.json.Decoder(Frame).decode


class Guest(NamedTuple):
    id: str
    cookies: dict[str, str]
    server: Server
    address: str = ""
    """Where it says that it comes from, to a site that takes loopback for its proxy."""

    @property
    def headers(self):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        headers = {"Cookie": cookies, "X-CSRFToken": self.cookies["csrftoken"]}
        return headers | {"X-Forwarded-For": self.address} if self.address else headers

    def connect(self, path):
        return load.open_socket(
            self.server.port,
            f"/ws/v1/{path}",
            origin=self.server.url,
            additional_headers=self.headers,
        )


class Site:
    def __init__(self, servers, stores, http, changes=True):
        self.servers = servers
        self.programs = [*servers, *stores]
        self.actions = 0
        self.changes = changes
        """Whether its tables ask for changes only, as pages do."""
        self._http = http

    async def request(self, guest, method, path, headers=None, **body):
        headers = guest.headers | (headers or {})
        request = httpx.Request(method, guest.server.url + path, headers=headers, **body)
        response = await self._http.handle_async_request(request)
        await response.aread()
        for header in response.headers.get_list("set-cookie"):
            guest.cookies.update({name: m.value for name, m in SimpleCookie(header).items()})
        return response

    async def post(self, guest, path, **body):
        response = await self.request(guest, "POST", f"/api/v1/{path}", json=body)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def stranger(self, number):
        """Guests take the processes in turn, so that every table has players on each."""
        server = self.servers[number % len(self.servers)]
        is_proxied = "LUDO_TRUSTED_PROXIES" in server.environment
        address = f"2001:db8:{number:x}::1" if is_proxied else ""
        return Guest("", {"csrftoken": secrets.token_hex(16)}, server, address)

    async def guest(self, number):
        guest = self.stranger(number)
        answer = await self.post(guest, "me", name=f"Tester {number}")
        return guest._replace(id=answer["player"]["id"])

    async def table(self, number):
        return await self.seat([await self.guest(4 * number + seat) for seat in range(4)])

    async def seat(self, guests, **options):
        # The timer runs, but outlasts the wait for a round.
        options = {"players": len(guests), "turn_seconds": 300, **options}
        code = (await self.post(guests[0], "tables", **options))["code"]
        for guest in guests[1:]:
            await self.post(guest, f"tables/{code}/join")
        table = Table(self, code, guests)
        await table.connect()
        await table.start()
        return table

    async def stored_tables(self, count, turn_seconds=300):
        """Games that have begun, made far sooner than by `table`. Nobody is connected yet."""
        script = f"from tests.bench.stored_tables import make; make({count}, {turn_seconds})"
        made = await asyncio.to_thread(self.servers[0].manage, "shell", "-v0", "-c", script)

        def guest(player, session):
            stranger = self.stranger(int(player))
            return stranger._replace(id=player, cookies=stranger.cookies | {"sessionid": session})

        return [
            Table(self, code, [guest(*each) for each in guests])
            for code, guests in msgspec.json.decode(made)
        ]

    async def check(self):
        """Every action that was counted is in the database, and no other."""
        shell = ("shell", "-v0", "-c", COUNT_ACTIONS)
        stored = int(await asyncio.to_thread(self.servers[0].manage, *shell))
        assert stored == self.actions, f"{self.actions} actions were seen, {stored} stored"
        for server in self.servers:
            assert "Traceback" not in server.log, server.log


class Table:
    def __init__(self, site, code, guests):
        self.site, self.code, self.guests = site, code, guests
        self.sockets = []
        self.state = None
        self.path = f"tables/{code}" + "?changes=1" * site.changes
        self.actions = self._bytes = 0

    @property
    def frame_bytes(self):
        """What a player has received for each action, with the frames between games."""
        return self._bytes / len(self.guests) / self.actions

    async def connect(self):
        connections = [guest.connect(self.path) for guest in self.guests]
        self.sockets = await asyncio.gather(*connections)
        await self._until(lambda state: True)

    async def start(self):
        await self._all_send("ready", commitment=self.state.commitment, seed=secrets.token_hex(8))
        await self._until(lambda state: state.status == "playing")

    async def prepare(self):
        if self.state.status == "over":
            await self._all_send("rematch", accept=True)
            await self._until(lambda state: state.status == "waiting")
            await self.start()

    async def act(self):
        state = self.state
        turn = "rgyb".index(state.position.split()[2])
        player = next(seat.player for seat in state.seats if seat.seat == turn)
        socket = self.sockets[[guest.id for guest in self.guests].index(player)]
        message = {"type": "roll", "seq": state.seq}
        if state.moves:
            message |= {"type": "move", "origin": state.moves[-1].origin}
        await socket.send(msgspec.json.encode(message), text=True)
        await self._until(lambda after: after.seq > state.seq)
        self.actions += 1
        self.site.actions += 1

    async def _all_send(self, kind, **fields):
        for socket in self.sockets:
            await socket.send(msgspec.json.encode({"type": kind, **fields}), text=True)

    async def _until(self, condition):
        for socket in self.sockets:
            while True:
                frame = decode(data := await socket.recv(decode=False))
                assert frame.type != "error", data
                self._bytes += len(data)
                if frame.type == "change":
                    frame = self._changed(frame)
                if frame.type == "state" and condition(frame):
                    break
        self.state = frame

    def _changed(self, change):
        state = self.state
        assert change.after == state.seq
        return msgspec.structs.replace(
            state,
            seq=change.seq,
            position=change.position or state.position,
            moves=state.moves if change.moves is None else change.moves,
        )


@asynccontextmanager
async def site(server="daphne", postgres=False, processes=1, changes=True, **environment):
    """A new site, on SQLite or on PostgreSQL and Redis."""
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="ludo-bench-"))
        stores = []
        if postgres:
            for store in (Postgres(durable=True), Redis()):
                stores.append(await asyncio.to_thread(stack.enter_context, store))
            environment |= {"DATABASE_URL": stores[0].url(), "REDIS_URL": stores[1].url()}
        servers = [Server(folder, "--server", server, **environment) for _ in range(processes)]
        for each in servers:
            stack.callback(each.kill)
            await asyncio.to_thread(each.start)
        limits = httpx.Limits(keepalive_expiry=1)
        async with httpx.AsyncHTTPTransport(verify=TLS, limits=limits) as http:
            running = Site(servers, stores, http, changes)
            yield running
            await running.check()
