"""The folder that holds the SQLite file, the secret key and the collected static files."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

KEY_FILE = "secret-key"


def unusable(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"Cannot use {folder}: {error.strerror or error}. Give this user the data folder and all "
        "that is in it, or set LUDO_DATA_DIR to a writable folder."
    )


def create(name: str) -> Path:
    folder = Path(os.path.expanduser(name)).resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise unusable(folder, error) from error
    return folder


def secret_key(folder: Path) -> str:
    """The stored key, made on first use. Processes that start together get the same one."""
    path = folder / KEY_FILE
    try:
        if not path.exists():
            with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
                print(secrets.token_urlsafe(50), file=draft, flush=True)
                os.fsync(draft.fileno())
                os.link(draft.name, path)
        key = path.read_text(errors="replace").strip()
    except OSError as error:
        raise unusable(path, error) from error
    if not key:
        raise ImproperlyConfigured(
            f"{path} is empty. Put the key back, or delete the file, which signs everyone out."
        )
    return key


def replace_secret_key(folder: Path, key: str) -> None:
    with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
        print(key, file=draft, flush=True)
        os.fsync(draft.fileno())
    os.replace(draft.name, folder / KEY_FILE)
