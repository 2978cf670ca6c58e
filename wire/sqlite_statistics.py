"""Keeps SQLite's planner informed. PostgreSQL analyses its tables by itself, and SQLite never."""

from django.db import connection

from wire import background, database

# Statistics of a small table soon go stale, and would have the planner scan it once it has grown.
FEWEST_ROWS = 1000
ROWS_SAMPLED = 1000


def analyse() -> None:
    if connection.vendor != "sqlite":
        return
    with connection.cursor() as cursor:
        # A sample of each index, so that the write lock is held for moments at any size.
        cursor.execute(f"PRAGMA analysis_limit = {ROWS_SAMPLED}")
        for table in map(connection.ops.quote_name, connection.introspection.table_names()):
            if cursor.execute(f"SELECT 1 FROM {table} LIMIT 1 OFFSET {FEWEST_ROWS - 1}").fetchall():
                with database.writing():
                    cursor.execute(f"ANALYZE {table}")


@background.every(3600)
async def _hourly() -> None:
    await database.run(analyse)
