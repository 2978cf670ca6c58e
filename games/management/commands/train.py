from argparse import ArgumentParser
from copy import deepcopy
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from games.bots.network import Network, trained, weights_name
from games.bots.training import Trainer
from games.rules import HOUSE_RULES, VARIANTS
from games.rules.options import rules_for
from games.rules.variant import Variant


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
        parser.add_argument(
            "--start-from",
            choices=VARIANTS,
            help="start from the package's weights for this variant, which has the same board",
        )
        parser.add_argument(
            "--house-rules",
            nargs="+",
            choices=HOUSE_RULES,
            default=[],
            help="those of most games; teams have weights of their own",
        )

    def handle(
        self, *args: Any, variant: str, file: Path, rounds: int, seed: int, **options: Any
    ) -> None:
        if rounds < 1:
            raise CommandError(f"--rounds must be at least 1, not {rounds}.")
        try:
            rules = rules_for(variant, options["house_rules"])
        except ValueError as error:
            raise CommandError(f"Cannot play that: {error}.") from error
        network = _first_weights(rules, options["resume"], options["start_from"])
        try:
            # Find out now, not after the training. Appending leaves any old weights as they are.
            file.open("ab").close()
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        trainer = Trainer(variant, seed, network, rules.house_rules)
        for _ in tqdm(
            trainer.run(rounds), total=rounds, unit="round", disable=not options["verbosity"]
        ):
            pass
        trainer.network.save(file)
        self.stdout.write(f"Wrote {file} after {trainer.games_played:,} games.")


def _first_weights(rules: Variant, resume: bool, other: str | None) -> Network | None:
    if other and VARIANTS[other].board is not rules.board:
        raise CommandError(f"{other} has another board than {rules.name}.")
    try:
        if other:
            return trained(other).adapted(rules.name)
        return deepcopy(trained(weights_name(rules))) if resume else None
    except FileNotFoundError as error:
        raise CommandError(f"The package has no weights {Path(error.filename).name}.") from error
