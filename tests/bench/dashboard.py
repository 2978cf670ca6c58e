"""How long the dashboard takes: `python -m tests.bench.dashboard FOLDER`.

FOLDER is a data folder that `ludo fill` has filled. While the page is fetched, games are open on
live sockets, tables are waiting, and reports with their chat are to do.
"""

import os
import statistics
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path

from tests import clients
from tests.clients import Visitor
from tests.servers import Server
from tests.staff import create_superuser, sign_in

GAMES = 25
CHAT_LINES = 50
LOADS = 100


def crowd(come):
    for number in range(GAMES):
        one, other = clients.start(come(f"Ann {number}"), come(f"Bo {number}"))
        come(f"Cy {number}").open_table()
        for line in range(CHAT_LINES if number < 5 else 1):
            other.send("chat", text=f"Line {line}")
        other.sync()
        one.visitor.post(f"players/{other.visitor.id}/report", reason="spam")


def cpu_seconds(server):
    """Linux only."""
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def main(folder):
    name = f"Staff {int(time.time())}"
    with ExitStack() as stack:
        server = Server(Path(folder).resolve())
        stack.callback(server.stop)
        create_superuser(server.start(), name)

        def come(name=None):
            return stack.enter_context(closing(Visitor(server, name)))

        crowd(come)
        staff, times, cpu = sign_in(come(), name), [], cpu_seconds(server)
        for _ in range(LOADS):
            began = time.perf_counter()
            staff.http.get("/admin/").raise_for_status()
            times.append(1000 * (time.perf_counter() - began))
        cpu = 1000 * (cpu_seconds(server) - cpu) / LOADS
    print(
        f"{LOADS} loads, in ms: first {times[0]:.0f}, median {statistics.median(times):.0f}, "
        f"95th percentile {statistics.quantiles(times, n=20)[-1]:.0f}, slowest {max(times):.0f}; "
        f"server CPU {cpu:.0f} a load; load average {os.getloadavg()[0]:.1f}"
    )


if __name__ == "__main__":
    main(sys.argv[1])
