"""Writes the database as it was at one moment, without holding up those who play."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.db import connection, transaction
from django.utils import timezone

from ludo_site.hosting.backups import archive, schema


class Interrupted(Exception):
    """A migration ran, and what PostgreSQL rewrites is missing from older snapshots."""


def save(path: Path) -> archive.Manifest:
    """The file appears whole or not at all, and only its owner can read it."""
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".ludo-backup-")
    try:
        with open(handle, "wb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED) as zipped, _one_moment():
                manifest = _write(zipped)
            file.flush()
            os.fsync(file.fileno())
        if schema.applied() != manifest.migrations:
            raise Interrupted
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)
    return manifest


@contextmanager
def _one_moment() -> Iterator[None]:
    if connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield
        return
    # The site's own SQLite transactions begin by locking other writers out.
    sqlite: Any = connection
    sqlite.ensure_connection()
    usual, sqlite.transaction_mode = sqlite.transaction_mode, "DEFERRED"
    try:
        with transaction.atomic():
            yield
    finally:
        sqlite.transaction_mode = usual


def _write(zipped: ZipFile) -> archive.Manifest:
    made, migrations, tables = timezone.now(), schema.applied(), {}
    for name, model in schema.tables(migrations).items():
        fields = schema.fields(model)
        rows = model._base_manager.order_by("pk").values_list(*(f.attname for f in fields.values()))
        count = archive.write_rows(zipped, name, rows.iterator())
        tables[name] = archive.Table(list(fields), count, schema.last_id(model))
    manifest = archive.Manifest(archive.FORMAT, made, migrations, tables, settings.SECRET_KEY)
    archive.write_manifest(zipped, manifest)
    return manifest
