from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from ludo_site.hosting import prepare, stores
from ludo_site.hosting.backups import archive, saving, schema


class Command(BaseCommand):
    help = "Write the whole site to one file. Games go on meanwhile."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            if file.exists() and not _may_be_replaced(file):
                raise CommandError(f"{file} exists, and is not a backup. Name a new file.")
            _require_a_site()
            manifest = saving.save(file.resolve())
        except saving.Interrupted as error:
            raise CommandError("The database was migrated meanwhile. Try again.") from error
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        if options["verbosity"]:
            self.stdout.write(f"Saved {manifest.summary} to {file}.")


def _may_be_replaced(file: Path) -> bool:
    return file.is_file() and (not file.stat().st_size or archive.is_backup(file))


def _require_a_site() -> None:
    if connection.vendor == "postgresql":
        stores.connect_to_postgres().close()
    if not (applied := schema.applied()):
        raise CommandError(
            f"There is no site in {connection.settings_dict['NAME']}. Run this as the user who "
            "serves the site, with the same LUDO_DATA_DIR and DATABASE_URL."
        )
    if prepare.unknown_migrations(applied):
        raise CommandError("A newer release has changed this database. Back it up with that one.")
