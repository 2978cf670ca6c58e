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
            # Not status 0, or marking a record as offline would get any dice past a script.
            self.stdout.write(f"Turns that follow the rules: {len(record.turns)}")
            raise CommandError("Cannot check the dice: the game was played offline.", returncode=2)
        self.stdout.write(self.style.SUCCESS("The record holds."))
        self.stdout.write(f"Rolls that follow from the seeds: {len(record.rolls)}")
        self.stdout.write(f"Turns that follow the rules: {len(record.turns)}")
        self.stdout.write(f"Commitment: {record.dice.commitment}")
        self.stdout.write(f"Players' seeds: {', '.join(record.dice.player_seeds)}")
