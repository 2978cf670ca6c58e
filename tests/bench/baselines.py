"""What the site is measured against: bare daphne, and boardgame.io."""

import asyncio
import json
import os
import secrets
import socket
import subprocess
import sys
import tempfile
from contextlib import asynccontextmanager

from tests.bench import load
from tests.cluster.stores import free_port
from tests.servers import ROOT, wait_until

MATCH_MOVES = 200
"""Far fewer than in Ludo. That favours boardgame.io, which copies a match's log at each move."""


class Baseline:
    def __init__(self, process, port, make_table):
        self.process, self.port, self._make_table = process, port, make_table
        self.programs = [self]

    def table(self, number):
        return self._make_table(self.port, number)

    def is_listening(self):
        assert self.process.poll() is None, f"{self.process.args} has stopped"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


@asynccontextmanager
async def _running(command, make_table):
    """The command's last argument is the port."""
    port = free_port()
    process = await asyncio.to_thread(
        subprocess.Popen,
        [*command, str(port)],
        cwd=ROOT,
        env={**os.environ, "NODE_ENV": "production"},
        stdout=subprocess.DEVNULL,
    )
    try:
        baseline = Baseline(process, port, make_table)
        await asyncio.to_thread(wait_until, baseline.is_listening, command[0])
        yield baseline
    finally:
        process.kill()
        process.wait()


class RelayTable:
    def __init__(self, sockets):
        self.sockets = sockets

    async def prepare(self):
        self.sockets.append(self.sockets.pop(0))

    async def act(self):
        await self.sockets[0].send('{"type":"roll","seq":100}')
        for player in self.sockets:
            await player.recv(decode=False)


def bare_daphne(frame_bytes):
    async def make_table(port, number):
        path = f"/{number}?{frame_bytes}"
        return RelayTable([await load.open_socket(port, path) for _ in range(4)])

    command = [sys.executable, "-m", "daphne", "tests.bench.relay:application", "-v0"]
    return _running([*command, "--bind", "127.0.0.1", "--port"], make_table)


class BoardgameTable:
    """Speaks as boardgame.io's client does, over Socket.IO on a WebSocket."""

    def __init__(self, sockets):
        self.sockets = sockets
        self.match, self.moves = None, MATCH_MOVES

    async def prepare(self):
        if self.moves == MATCH_MOVES:
            self.match, self.moves = secrets.token_hex(6), 0
            for player in range(4):
                await self._emit(player, "sync", self.match, str(player), None, 4)
                await self._expect(player, "sync")

    async def act(self):
        player = self.moves % 4
        payload = {"type": "advance", "args": [], "playerID": str(player)}
        action = {"type": "MAKE_MOVE", "payload": payload}
        await self._emit(player, "update", action, self.moves, self.match, str(player))
        self.moves += 1
        for player in range(4):
            assert f'"_stateID":{self.moves}}}' in await self._expect(player, "update")

    async def _emit(self, player, *event):
        await self.sockets[player].send(f"42/race,{json.dumps(event)}")

    async def _expect(self, player, event):
        while not (frame := await self.sockets[player].recv()).startswith(f'42/race,["{event}"'):
            pass
        return frame


@asynccontextmanager
async def boardgame_io(flat_file):
    async def make_table(port, number):
        sockets = []
        for _ in range(4):
            player = await load.open_socket(port, "/socket.io/?EIO=4&transport=websocket")
            await player.recv()
            await player.send("40/race,")
            await player.recv()
            sockets.append(player)
        return BoardgameTable(sockets)

    with tempfile.TemporaryDirectory(prefix="ludo-bench-") as folder:
        command = ["node", "tests/bench/boardgame/server.cjs", folder if flat_file else ""]
        async with _running(command, make_table) as baseline:
            yield baseline
