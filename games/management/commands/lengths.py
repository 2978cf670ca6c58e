import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from games import lengths
from games.rules import VARIANTS


class Command(BaseCommand):
    help = "Measure how many rolls each game takes, and print games/lengths.json anew."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=list(VARIANTS))
        parser.add_argument("--games", type=int, default=40, help="of each; default: %(default)s")
        parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")

    def handle(self, *args: Any, games: int, seed: int, **options: Any) -> None:
        if games < 1:
            raise CommandError(f"--games must be at least 1, not {games}.")
        starts = [start for name in options["variants"] for start in lengths.to_measure(name)]
        measured = {}
        for start in tqdm(starts, unit="table", disable=not options["verbosity"]):
            name = lengths.key(start.variant, len(start.seats), start.house_rules)
            measured[name] = lengths.measure(start, games, seed)
        self.stdout.write(json.dumps(measured, indent=2))
