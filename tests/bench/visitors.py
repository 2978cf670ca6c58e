"""Visitors who ask too much. Each gets ready, and yields one round of what it does.

A round returns the answers that it got, and fails if they are not those of the path to be tried.
"""

import asyncio
import itertools
from contextlib import ExitStack, asynccontextmanager, suppress
from socket import create_connection

import msgspec

from ludo_site.hosting.body_limit import MAX_BODY_BYTES
from tests.bench import load, ludo

PUBLIC_TABLES = 200
TABLES_A_HOST = 5
CLICKS = 15
UNFINISHED = 500
FIELDS = 200_000
PASSWORD = "correct horse battery"
MEMBERS = [f"Member {number}" for number in range(40)]

# Clear of the measured tables' guests, so that each has an address of its own.
_numbers = itertools.count(10_000)


def guests(site, count):
    return load.make(count, lambda _: site.guest(next(_numbers)))


async def wait_at_five(site, host, variant):
    """Its sockets, which keep the tables in the lobby."""
    sockets = []
    for _ in range(TABLES_A_HOST):
        table = await site.post(host, "tables", variant=variant, players=4, private=False)
        sockets.append(await host.connect(f"tables/{table['code']}"))
    return sockets


async def fill_the_lobby(site):
    hosts = await guests(site, PUBLIC_TABLES // TABLES_A_HOST)
    sockets = await load.make(len(hosts), lambda n: wait_at_five(site, hosts[n], "classic"))
    listed = await site.request(hosts[0], "GET", "/api/v1/tables")
    assert sum(each["status"] == "waiting" for each in listed.json()["tables"]) == PUBLIC_TABLES
    return list(itertools.chain(*sockets))


@asynccontextmanager
async def nobody(site):
    async def round():
        return []

    yield round


@asynccontextmanager
async def quick_play(site):
    async def click(guest):
        code = (await site.post(guest, "quick-play", variant="classic"))["code"]
        await site.post(guest, f"tables/{code}/leave")
        return "seated"

    clickers = await guests(site, CLICKS)
    yield lambda: asyncio.gather(*map(click, clickers))


@asynccontextmanager
async def quick_play_at_five(site):
    async def click():
        answer = await site.request(
            guest, "POST", "/api/v1/quick-play", json={"variant": "classic"}
        )
        assert answer.json().get("code") in ("too_many", "too_fast"), answer.text
        return answer.json()["code"]

    (guest,) = await guests(site, 1)
    sockets = await wait_at_five(site, guest, "twist5")
    yield lambda: asyncio.gather(*(click() for _ in range(CLICKS)))
    await asyncio.gather(*(socket.close() for socket in sockets))


@asynccontextmanager
async def refused_moves(site):
    async def refused(socket):
        await socket.send(msgspec.json.encode({"type": "move", "seq": 999, "origin": 0}), text=True)
        while (frame := ludo.decode(await socket.recv())).type != "error":
            pass
        assert frame.code in ("stale", "not_seated", "not_your_turn"), frame.code
        return frame.code

    table = await site.seat(await guests(site, 3))
    watchers = [await guest.connect(f"tables/{table.code}") for guest in await guests(site, 2)]
    sockets = [*table.sockets, *watchers]
    yield lambda: asyncio.gather(*map(refused, sockets))
    await asyncio.gather(*(socket.close() for socket in sockets))


@asynccontextmanager
async def sign_ins(site):
    async def sign_in(name):
        form = {"login": name, "password": PASSWORD}
        stranger = site.stranger(next(_numbers))
        answer = await site.request(stranger, "POST", "/accounts/login/", data=form)
        assert answer.status_code == 302, answer.status_code
        return "signed in"

    yield lambda: asyncio.gather(*map(sign_in, MEMBERS))


@asynccontextmanager
async def profile(site, member):
    async def round():
        page = await site.request(guest, "GET", f"/players/{member}/")
        assert page.status_code == 200, page.status_code
        assert 'href="/games/' in page.text, "the profile lists no games"
        return ["shown"]

    (guest,) = await guests(site, 1)
    yield round


@asynccontextmanager
async def unfinished_requests(site):
    head = b"POST / HTTP/1.1\r\nHost: ludo\r\nContent-Length: %d\r\n\r\n" % MAX_BODY_BYTES
    all_but_a_byte = head + b"x" * (MAX_BODY_BYTES - 1)

    def begin():
        line = lines.enter_context(create_connection(("127.0.0.1", site.servers[0].port)))
        with suppress(ConnectionError):
            line.sendall(all_but_a_byte)
        return "begun"

    with ExitStack() as lines:
        # On a thread, or copying all that would hold up this program's own tables.
        yield lambda: asyncio.to_thread(lambda: [begin() for _ in range(UNFINISHED)])


@asynccontextmanager
async def huge_form(site):
    form, kind = b"a=1&" * FIELDS, {"Content-Type": "application/x-www-form-urlencoded"}

    async def round():
        answer = await site.request(guest, "POST", "/accounts/login/", kind, content=form)
        assert answer.status_code == 400, answer.status_code
        return ["refused"]

    (guest,) = await guests(site, 1)
    yield round
