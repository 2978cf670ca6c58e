"""Puts a backup in place of all that the database holds, in one transaction."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, connections, models, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.utils import ConnectionHandler

from ludo_site.hosting import prepare
from ludo_site.hosting.backups import archive, saving, schema
from ludo_site.hosting.backups.archive import Backup, Unusable

# Small, since each row may be as long as `archive.MAX_ROW_BYTES`.
BATCH = 50
# What the fields, the drivers and the databases raise for a value that is not of its column's kind.
BAD_VALUE = (
    *(ArithmeticError, AttributeError, RecursionError, TypeError, ValueError),
    *(DataError, IntegrityError, ValidationError),
)


@contextmanager
def up_to_date(backup: Backup) -> Iterator[Backup]:
    """The backup as today's release would have made it.

    An older one is loaded into a scratch database of its own day, which is then migrated.
    """
    migrations = backup.manifest.migrations
    if newer := prepare.unknown_migrations(migrations):
        raise Unusable(f"was made by a newer release ({newer[0]}). Upgrade, then restore it")
    if not schema.is_history(migrations):
        raise Unusable("is damaged: its list of migrations has gaps")
    if schema.latest() <= set(migrations):
        yield backup
        return
    with tempfile.TemporaryDirectory(dir=settings.LUDO_DATA_DIR, prefix="restoring-") as folder:
        with _scratch_database(Path(folder, "scratch.sqlite3")):
            executor = MigrationExecutor(connection)
            plan = executor.migration_plan(executor.loader.graph.leaf_nodes(), clean_start=True)
            done = set(migrations)
            executor.migrate(
                [], [step for step in plan if (step[0].app_label, step[0].name) in done]
            )
            load(backup)
            call_command("migrate", interactive=False, verbosity=0)
            saving.save(Path(folder, "migrated"))
        with archive.opened(Path(folder, "migrated")) as migrated:
            yield migrated


@contextmanager
def _scratch_database(path: Path) -> Iterator[None]:
    """As the default one, since a data migration may not ask which database it is run on."""
    options = {"init_command": "PRAGMA synchronous=OFF"}
    config = {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": options}
    usual = connections["default"]
    connections["default"] = ConnectionHandler({"default": config})["default"]
    ContentType.objects.clear_cache()
    try:
        yield
    finally:
        connection.close()
        connections["default"] = usual
        ContentType.objects.clear_cache()


def load(backup: Backup) -> None:
    tables, stored = schema.tables(schema.applied()), backup.manifest.tables
    expected = {name: set(schema.fields(model)) for name, model in tables.items()}
    if expected != {name: set(table.columns) for name, table in stored.items()}:
        raise Unusable("has other tables than this site")
    name = "its tables"
    try:
        with transaction.atomic():
            flush = connection.ops.sql_flush(no_style(), list(tables), reset_sequences=True)
            connection.ops.execute_sql_flush(flush)
            for name, model in tables.items():
                fields = [schema.fields(model)[column] for column in stored[name].columns]
                _insert(name, stored[name].columns, _for_database(fields, backup.rows(name)))
                schema.set_last_id(model, stored[name].last_id)
            name = "the links between its tables"
            connection.check_constraints()
    except BAD_VALUE as error:
        reason = str(error).partition("\n")[0].rstrip(".")[:200]
        raise Unusable(f"has something in {name} that the database won't take: {reason}") from error
    ContentType.objects.clear_cache()


def _for_database(
    fields: "list[models.Field[Any, Any]]", rows: Iterator[list[Any]]
) -> Iterator[list[Any]]:
    database = connections["default"]

    def prepared(field: "models.Field[Any, Any]", value: Any) -> Any:
        if isinstance(field, models.JSONField):
            if value is None and not field.null:
                return database.ops.adapt_json_value(None, None)
        elif isinstance(value, list | dict):
            raise TypeError(f"{field.column} holds a {type(value).__name__}")
        elif isinstance(value, str):
            value = field.to_python(value)
        return field.get_db_prep_save(value, database)

    for row in rows:
        yield [prepared(field, value) for field, value in zip(fields, row, strict=True)]


def _insert(table: str, columns: list[str], rows: Iterator[list[Any]]) -> None:
    """In SQL, so that no signal fires and no field fills itself in."""
    quote = connection.ops.quote_name
    target = f"{quote(table)} ({', '.join(map(quote, columns))})"
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            marks = ", ".join(["%s"] * len(columns))
            while batch := list(islice(rows, BATCH)):  # Django would hold them all in memory.
                cursor.executemany(f"INSERT INTO {target} VALUES ({marks})", batch)
        else:
            with connection.wrap_database_errors, cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
