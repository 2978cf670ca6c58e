import argparse
import shutil
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import psycopg
from psycopg.rows import namedtuple_row

from tests.cluster.conftest import Cluster
from tests.cluster.stores import Postgres, Redis
from tests.soak import faults
from tests.soak.checks import CHECKS
from tests.soak.players import Club

SHOWN = 20
TIMERS = "SELECT count(DISTINCT game_id) FROM games_action WHERE by = 'timer' AND seat IS NOT NULL"
TOTALS = f"""
    SELECT (SELECT count(*) FROM games_action) AS actions, count(*) AS games,
        count(*) FILTER (WHERE public AND unrated = '') AS rated,
        count(*) FILTER (WHERE called) AS called, ({TIMERS}) AS expired
    FROM games_game"""


def soak(cluster, options):
    """Play through the faults. Returns what the players saw, and how many faults there were."""
    ends_at, struck = time.monotonic() + 60 * options.minutes, Counter()
    with Club(cluster.servers, options.seed) as club, faults.Saboteur(cluster) as saboteur:
        club.wait_until(lambda: cluster.sql(TIMERS) != [(0,)], "a turn to run out")
        for burst in faults.bursts(options.seed, options.faults, options.only or [*faults.KINDS]):
            if time.monotonic() > ends_at:
                break
            struck.update(fault.kind for fault in burst)
            print(f"{time.time():.1f} {struck.total():4}  {', '.join(map(str, burst))}")
            saboteur.strike(burst)
            club.play_on()
        saboteur.wait_for_processes()
        club.finish()
    print(", ".join(f"{kind}: {struck[kind]}" for kind in faults.KINDS))
    return club.notes, struck.total()


def audit(postgres, notes):
    """Print each check's verdict. True if all hold, and each notices the damage meant for it."""
    sound = True
    with psycopg.connect(postgres.url(), row_factory=namedtuple_row) as connection:

        def sql(query):
            return connection.execute(query).fetchall()

        summary = "{} actions in {} games: {} rated, {} called, {} with a turn that ran out"
        print(summary.format(*sql(TOTALS)[0]))
        for check, damages in CHECKS.items():
            wrong = list(check(sql, notes))
            for damage in damages:
                with connection.transaction(force_rollback=True):
                    connection.execute(damage)
                    if not set(check(sql, notes)).difference(wrong):
                        wrong.append(f"the check is blind to: {damage}")
            print("FAILED" if wrong else "ok", check.__name__.replace("_", " "), sep=": ")
            print(*(f"  {line}\n" for line in wrong[:SHOWN]), sep="", end="")
            sound &= not wrong
    return sound


def main(options):
    folder, began = Path(tempfile.mkdtemp(prefix="ludo-soak-")), time.monotonic()
    print(f"Seed {options.seed}. If the run fails, the servers' logs stay in {folder}")
    with ExitStack() as stack:
        stores = [stack.enter_context(store()) for store in (Postgres, Redis)]
        cluster = Cluster(*stores, folder, DJANGO_SETTINGS_MODULE="tests.server_settings")
        for server in cluster.servers:
            stack.callback(server.stop)
            server.start()
        notes, count = soak(cluster, options)
        for server in cluster.servers:
            server.stop()
        sound = audit(cluster.postgres, notes)
    print(f"{count} of {options.faults} faults in {time.monotonic() - began:.0f} s")
    if not sound or count < options.faults:
        sys.exit(1)
    shutil.rmtree(folder)


parser = argparse.ArgumentParser("python -m tests.soak", description="Games through faults.")
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--faults", type=int, default=300)
parser.add_argument("--minutes", type=float, default=30, help="after these no more faults begin")
parser.add_argument("--only", choices=faults.KINDS, action="append", help="this kind of fault")

sys.stdout.reconfigure(line_buffering=True)
main(parser.parse_args())
