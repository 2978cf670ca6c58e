"""The tables as the applied migrations left them, which may be behind today's models."""

from django.db import connection, models
from django.db.migrations.loader import MigrationLoader


def applied() -> list[tuple[str, str]]:
    loader = MigrationLoader(connection)
    return sorted(key for key in loader.applied_migrations if key[0] in loader.migrated_apps)


def nodes(migrations: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Without those that a squashed migration stands for."""
    graph = MigrationLoader(None).graph
    return [key for key in migrations if key in graph.nodes]


def is_history(migrations: list[tuple[str, str]]) -> bool:
    """Is each of these there with all that it builds on?"""
    graph, known = MigrationLoader(None).graph, set(nodes(migrations))
    return all(parent.key in known for key in known for parent in graph.node_map[key].parents)


def latest() -> set[tuple[str, str]]:
    return set(MigrationLoader(None).graph.nodes)


def tables(migrations: list[tuple[str, str]]) -> dict[str, type[models.Model]]:
    state = MigrationLoader(None).project_state(nodes(migrations))
    return {
        model._meta.db_table: model
        for model in state.apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    }


def fields(model: type[models.Model]) -> dict[str, "models.Field[object, object]"]:
    own = model._meta.local_concrete_fields
    return {str(field.column): field for field in own if not field.generated}


def last_id(model: type[models.Model]) -> int:
    if (field := model._meta.auto_field) is None:
        return 0
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            sql = "SELECT max(seq) FROM sqlite_sequence WHERE name = %s"
            cursor.execute(sql, [model._meta.db_table])
        else:
            sql = "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))"
            cursor.execute(sql, [connection.ops.quote_name(model._meta.db_table), field.column])
        return int(cursor.fetchone()[0] or 0)


def set_last_id(model: type[models.Model], at_least: int) -> None:
    if (field := model._meta.auto_field) is None:
        return
    table = model._meta.db_table
    last = max(at_least, model._base_manager.aggregate(last=models.Max("pk"))["last"] or 0)
    if not last:
        return
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])
        else:
            sql = "SELECT setval(pg_get_serial_sequence(%s, %s), %s)"
            cursor.execute(sql, [connection.ops.quote_name(table), field.column, last])
