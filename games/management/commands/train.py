from argparse import ArgumentParser
from copy import deepcopy
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from games.bots.network import trained
from games.bots.training import Trainer
from games.rules import VARIANTS


class Command(BaseCommand):
    help = "Train the hard player's network for one variant, by seeded self-play."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("variant", choices=VARIANTS)
        parser.add_argument("file", type=Path, help="where to write the weights (.npz)")
        parser.add_argument("--rounds", type=int, default=1200, help="default: %(default)s")
        parser.add_argument("--seed", type=int, default=0, help="default: %(default)s")
        parser.add_argument(
            "--resume",
            action="store_true",
            help="start from the package's weights, not from chance",
        )

    def handle(
        self, *args: Any, variant: str, file: Path, rounds: int, seed: int, **options: Any
    ) -> None:
        if rounds < 1:
            raise CommandError(f"--rounds must be at least 1, not {rounds}.")
        try:
            # Find out now, not after the training. Appending leaves any old weights as they are.
            file.open("ab").close()
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        trainer = Trainer(variant, seed, deepcopy(trained(variant)) if options["resume"] else None)
        for _ in tqdm(
            trainer.run(rounds), total=rounds, unit="round", disable=not options["verbosity"]
        ):
            pass
        trainer.network.save(file)
        self.stdout.write(f"Wrote {file} after {trainer.games_played:,} games.")
