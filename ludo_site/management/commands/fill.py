from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from accounts.models import Player
from games.models import Game
from ludo_site.hosting import prepare
from ludo_site.staff.overview import filling


class Command(BaseCommand):
    help = "Fill an empty database with made-up players and finished games, to measure against."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--games", type=int, default=100_000, metavar="N")
        parser.add_argument(
            "--moves",
            type=int,
            default=1000,
            metavar="N",
            help="store the moves of the newest N games; the others get only their result",
        )

    def handle(self, *args: Any, games: int, moves: int, **options: Any) -> None:
        if games < 1 or moves < 0:
            raise CommandError("--games is at least 1, and --moves at least 0.")
        prepare.migrate()
        if Game.objects.exists() or Player.objects.exclude(user__is_staff=True).exists():
            raise CommandError(
                "This database has players or games, and made-up ones can't be taken out again. "
                "Point LUDO_DATA_DIR or DATABASE_URL at an empty one."
            )
        with tqdm(total=games, unit=" games", disable=None) as progress:
            for stored in filling.fill(games, moves):
                progress.update(stored)
        self.stdout.write(f"Stored {games:,} games, {min(games, moves):,} with their moves.")
