from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import Error as DatabaseFault
from django.utils import timezone

from ludo_site.hosting import data_folder, environment, prepare, serve_lock, stores
from ludo_site.hosting.backups import archive, loading, saving, schema


class Command(BaseCommand):
    help = "Replace the whole site with a backup. What it replaces is saved first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            with archive.opened(file) as backup, serve_lock.alone():
                with loading.up_to_date(backup) as current:
                    kept = _replace_with(current)
                data_folder.replace_secret_key(settings.LUDO_DATA_DIR, backup.manifest.secret_key)
        except archive.Unusable as error:
            raise CommandError(f"{file} {error}. Nothing was changed.") from error
        except DatabaseFault as error:
            raise stores.unusable_database(error) from error
        except OSError as error:
            raise data_folder.unusable(settings.LUDO_DATA_DIR, error) from error
        manifest = backup.manifest
        self.stdout.write(f"Restored {manifest.summary}, as of {manifest.made:%Y-%m-%d %H:%M} UTC.")
        if kept:
            self.stdout.write(f"The site that it replaced is in {kept}.")
        if environment.text("LUDO_SECRET_KEY") not in ("", manifest.secret_key):
            self.stdout.write(
                "LUDO_SECRET_KEY is not the backup's key, so everyone is signed out and guests "
                "lose their games. To avoid that, set it to the key in "
                f"{settings.LUDO_DATA_DIR / data_folder.KEY_FILE} before you start the site."
            )


def _replace_with(backup: archive.Backup) -> Path | None:
    """Returns where the site that was there has gone, if there was one."""
    had_a_site = bool(schema.applied())
    prepare.migrate()
    kept = settings.LUDO_DATA_DIR / f"replaced-{timezone.now():%Y%m%d-%H%M%S-%f}.zip"
    if had_a_site:
        saving.save(kept)
    try:
        loading.load(backup)
    except archive.Unusable:
        kept.unlink(missing_ok=True)
        raise
    return kept if had_a_site else None
