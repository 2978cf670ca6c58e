from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.verify import FalseRecordError, NotARecordError, read, verify


class Command(BaseCommand):
    help = "Check the dice and the moves of a downloaded game record."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="the record, as downloaded from a replay")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            record = read(file)
            verify(record)
        except NotARecordError as error:
            raise CommandError(f"Cannot check {file}: {error}.", returncode=2) from error
        except FalseRecordError as error:
            raise CommandError(f"The record does not hold: {error}.") from error
        if record.dice is None:
            warning = "The dice were NOT checked: this game was played offline, and has no seeds."
            self.stdout.write(self.style.WARNING(warning))
            self.stdout.write(f"Turns that follow the rules: {len(record.turns)}")
            return
        self.stdout.write(self.style.SUCCESS("The record holds."))
        self.stdout.write(f"Rolls that follow from the seeds: {len(record.rolls)}")
        self.stdout.write(f"Turns that follow the rules: {len(record.turns)}")
        self.stdout.write(f"Commitment: {record.dice.commitment}")
        self.stdout.write(f"Players' seeds: {', '.join(record.dice.player_seeds)}")
