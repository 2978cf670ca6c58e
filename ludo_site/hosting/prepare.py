"""What must be in place before the site can serve: the tables and the static files.

Processes that start together take turns, and all but the first find nothing to do.
"""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.core.management.sql import emit_post_migrate_signal
from django.db import Error as DatabaseFault
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from ludo_site.hosting import data_folder, locks, stores


def migrate() -> None:
    with locks.held(locks.on_database("migrating")):
        try:
            loader = MigrationLoader(connection)
            if newer := unknown_migrations(loader.applied_migrations):
                raise ImproperlyConfigured(
                    f"A newer release has changed this database ({newer[0]}). Install that "
                    "release again, or restore a backup from before it into an empty database."
                )
            if loader.graph.nodes.keys() - loader.applied_migrations.keys():
                call_command("migrate", interactive=False, verbosity=0)
            else:
                # The command is slow even with nothing to do. This is its last step, which
                # creates the permissions, and which a crash may have cut off.
                emit_post_migrate_signal(0, False, connection.alias)
        except DatabaseFault as error:
            raise stores.unusable_database(error) from error


def require_writable() -> None:
    """A database that is up to date may still be another user's file, or a read-only replica."""
    try:
        with connection.cursor() as cursor:
            cursor.execute("DELETE FROM django_migrations WHERE id = 0")
    except DatabaseFault as error:
        raise stores.unusable_database(error) from error


def unknown_migrations(applied: Iterable[tuple[str, str]]) -> list[str]:
    loader = MigrationLoader(None)
    known = set(loader.disk_migrations)
    known.update(old for migration in loader.disk_migrations.values() for old in migration.replaces)
    return sorted(".".join(key) for key in set(applied) - known if key[0] in loader.migrated_apps)


def collect_static() -> None:
    """Collect the static files, unless they are the ones that were collected last."""
    digest = _digest_of_sources()
    stamp = settings.LUDO_DATA_DIR / "static" / "collected"
    with locks.held(locks.FileLock(settings.LUDO_DATA_DIR / "static.lock")):
        try:
            if not stamp.exists() or stamp.read_text() != digest:
                call_command("collectstatic", interactive=False, verbosity=0)
                stamp.write_text(digest)
        except OSError as error:
            raise data_folder.unusable(stamp.parent, error) from error


def _digest_of_sources() -> str:
    """Of our own static files and those of every installed app, which is upgraded by itself."""
    sources = [
        (name, storage.path(name)) for finder in get_finders() for name, storage in finder.list([])
    ]
    digest = hashlib.sha256()
    for name, path in sorted(sources, key=lambda source: source[0]):
        digest.update(name.encode() + Path(path).read_bytes())
    return digest.hexdigest()
