from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

import numpy as np
from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from games.bots import LEVELS
from games.bots.arena import Match, interval
from games.bots.calibration import Calibration
from games.rules import HOUSE_RULES, VARIANTS, Position

DEFAULT = "default: %(default)s"


class Command(BaseCommand):
    help = "Play seeded games between computer players, and print the win rate."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--variant", choices=VARIANTS, default="classic", help=DEFAULT)
        parser.add_argument("--players", type=int, default=2, help=DEFAULT)
        parser.add_argument("--house-rules", nargs="+", choices=HOUSE_RULES, default=[])
        parser.add_argument("--level", choices=LEVELS, default="hard", help=DEFAULT)
        parser.add_argument("--against", choices=LEVELS, default="medium", help=DEFAULT)
        parser.add_argument("--games", type=int, default=4000, help=DEFAULT)
        parser.add_argument("--seed", type=int, default=1, help=DEFAULT)
        parser.add_argument(
            "--calibration",
            action="store_true",
            help="instead, hold hard's win chances against the results of games against itself",
        )

    def handle(self, *args: Any, games: int, seed: int, **options: Any) -> None:
        if games < 1:
            raise CommandError(f"--games must be at least 1, not {games}.")
        try:
            start = Position.start(options["variant"], options["players"], options["house_rules"])
        except ValueError as error:
            raise CommandError(f"Cannot play that: {error}.") from error

        def run(played: Iterator[object]) -> None:
            for _ in tqdm(played, total=games, unit="game", disable=not options["verbosity"]):
                pass
            setting = [start.variant, *start.house_rules, f"{len(start.seats)} players"]
            self.stdout.write(f"{', '.join(setting)}, seed {seed}")

        if options["calibration"]:
            calibration = Calibration(start, seed)
            run(calibration.play(games))
            self._print_calibration(calibration)
        else:
            match = Match(start, options["level"], options["against"], seed)
            run(match.play(games))
            self._print_match(match)

    def _print_match(self, match: Match) -> None:
        low, high = interval(match.wins, match.games)
        self.stdout.write(
            f"{match.level} won {match.wins:,} of {match.games:,} games against {match.opponent}: "
            f"{match.wins / match.games:.1%} (95% interval {low:.1%} to {high:.1%})"
        )
        if match.decision_seconds:
            milliseconds = np.array(match.decision_seconds) * 1000
            self.stdout.write(
                f"CPU time of a decision: mean {milliseconds.mean():.2f} ms, "
                f"99th percentile {np.percentile(milliseconds, 99):.2f} ms"
            )

    def _print_calibration(self, calibration: Calibration) -> None:
        self.stdout.write(f"{'chance':>9} {'forecasts':>11} {'predicted':>10} {'won':>7}")
        for band in calibration.bands:
            label = f"{band.low * 100:.0f}-{band.high:.0%}"
            self.stdout.write(
                f"{label:>9} {band.forecasts:>11,} {band.predicted:>10.1%} {band.won:>7.1%}"
            )
        self.stdout.write(f"Mean gap: {calibration.error * 100:.1f} points")
