from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.puzzles import audit, finder
from games.puzzles.puzzle import shipped
from games.rules import VARIANTS


class Command(BaseCommand):
    help = "Find puzzles in self-play, and print them as games/puzzles/puzzles.jsonl holds them."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--variants", nargs="+", type=str.lower, choices=VARIANTS, default=list(VARIANTS))
        add("--most", type=int, help="for each game and number of players; in an audit, in all")
        add("--seed", type=int, default=1, help="default: %(default)s")
        add("--audit", action="store_true", help="measure the shipped puzzles on other dice")

    def handle(self, *args: Any, most: int | None, **options: Any) -> None:
        if most is not None and most < 1:
            raise CommandError(f"--most must be at least 1, not {most}.")
        task = self.audit if options["audit"] else self.find
        task(options["variants"], most, options["seed"])

    def find(self, variants: list[str], most: int | None, seed: int) -> None:
        by_table = []
        for start, games, wanted in finder.SEARCHES:
            if start.variant in variants:
                count = min(wanted, most or wanted)
                search = finder.Search(start, games * count // wanted, count)
                tried = list(finder.find(search, seed))
                by_table.append(found := [puzzle for puzzle in tried if puzzle])
                table = f"{start.variant} for {len(start.seats)}"
                self.stderr.write(f"{table}: {len(found)} of {len(tried)} confirmed", str)
        for puzzle in finder.in_daily_order(by_table, seed):
            self.stdout.write(str(puzzle))

    def audit(self, variants: list[str], most: int | None, seed: int) -> None:
        chosen = [puzzle for puzzle in shipped() if puzzle.variant in variants][:most]
        for line in audit.report([audit.measure(puzzle, seed) for puzzle in chosen]):
            self.stdout.write(line)
