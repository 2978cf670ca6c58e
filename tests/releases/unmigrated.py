"""Loads a backup into an empty database with the tables of its own day, as its release would."""

import sys
from pathlib import Path

import django


def main(path):
    from django.db import connection
    from django.db.migrations.executor import MigrationExecutor

    from ludo_site.hosting.backups import archive, loading

    with archive.opened(path) as backup:
        executor, done = MigrationExecutor(connection), set(backup.manifest.migrations)
        plan = executor.migration_plan(executor.loader.graph.leaf_nodes(), clean_start=True)
        executor.migrate([], [step for step in plan if (step[0].app_label, step[0].name) in done])
        loading.load(backup)


if __name__ == "__main__":
    django.setup()
    main(Path(sys.argv[1]))
