"""The `ludo` command: Django's management commands, usable on a new machine."""

import gc
import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import OperationalError

# These need the tables, and may well be the first thing that someone runs.
NEED_TABLES = {
    *("beta", "changepassword", "clearsessions", "createsuperuser", "dumpdata", "flush"),
    *("loaddata", "remove_stale_contenttypes", "shell"),
}
UNIX_MODULES = ("fcntl", "resource")


def main() -> None:
    # Loading makes little garbage, and looking for it would take a seventh of the start.
    gc.set_threshold(100_000)
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ludo_site.settings")
    try:
        if sys.argv[1:2] and sys.argv[1] in NEED_TABLES:
            import django

            django.setup()
            from ludo_site.hosting.prepare import migrate

            migrate()
        execute_from_command_line()
    except ImproperlyConfigured as error:
        sys.exit(f"ludo: {error}")
    except ModuleNotFoundError as error:
        if error.name not in UNIX_MODULES:
            raise
        sys.exit(
            "ludo: This command needs Linux or macOS. On Windows, run it under WSL: "
            "https://learn.microsoft.com/windows/wsl/install"
        )
    except OperationalError as error:
        if "--traceback" in sys.argv:
            raise
        from ludo_site.hosting.stores import unusable_database

        sys.exit(f"ludo: {unusable_database(error)}")
    except KeyboardInterrupt:
        sys.exit(130)
