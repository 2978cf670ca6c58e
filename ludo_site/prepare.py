"""What must be in place before the site can serve: the tables and the static files."""

import hashlib
from pathlib import Path

import django
from django.conf import settings
from django.core.management import call_command


def migrate() -> None:
    call_command("migrate", interactive=False, verbosity=0)


def collect_static() -> None:
    """Collect the static files, unless they are the ones that were collected last."""
    digest = hashlib.sha256(django.get_version().encode())
    for folder in settings.STATICFILES_DIRS:
        for path in sorted(Path(folder).rglob("*")):
            if path.is_file():
                digest.update(bytes(path.relative_to(folder)) + path.read_bytes())
    stamp = settings.LUDO_DATA_DIR / "static" / "collected"
    if not stamp.exists() or stamp.read_text() != digest.hexdigest():
        call_command("collectstatic", interactive=False, verbosity=0)
        stamp.write_text(digest.hexdigest())
