import argparse
import platform
import resource
import sys

import psutil
import uvloop

from tests.bench import crowd, neighbours, pages, restart, speed, turnover

PARTS = ("speed", "crowd", "restart", "pages", "turnover", "neighbours")


async def main(options):
    parts = options.only or PARTS
    print(f"{psutil.cpu_count()} cores, Python {platform.python_version()}")
    if "speed" in parts:
        await speed.run(options.rounds, options.seconds)
    if "crowd" in parts:
        await crowd.run(options.server, options.crowd_seconds)
    if "restart" in parts:
        await restart.run(options.server, options.restart_tables)
    if "pages" in parts:
        await pages.run(options.server, options.requests)
    if "turnover" in parts:
        await turnover.run(options.games)
    if "neighbours" in parts:
        await neighbours.run(options.server, options.neighbour_seconds)


parser = argparse.ArgumentParser("python -m tests.bench", description="Benchmarks, on loopback.")
parser.add_argument("--only", choices=PARTS, action="append")
parser.add_argument("--rounds", type=int, default=5, help="speed: rounds for each contender")
parser.add_argument("--seconds", type=int, default=5, help="speed: the length of a round")
parser.add_argument(
    "--server",
    choices=("daphne", "uvicorn"),
    default="daphne",
    help="for all but speed and turnover",
)
parser.add_argument("--crowd-seconds", type=int, default=30)
parser.add_argument("--restart-tables", type=int, default=1000)
parser.add_argument("--requests", type=int, default=500, help="pages: for each")
parser.add_argument("--neighbour-seconds", type=int, default=12, help="beside each visitor")
parser.add_argument("--games", type=int, default=2000, help="turnover")

_, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 20_000), most_files))
sys.stdout.reconfigure(line_buffering=True)
uvloop.run(main(parser.parse_args()))
