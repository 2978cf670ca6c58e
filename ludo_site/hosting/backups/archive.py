"""The file: a zip with a manifest, and one JSON line for each row of each table."""

import base64
import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import Annotated, Any
from uuid import UUID
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import msgspec
from django.utils.duration import duration_iso_string

FORMAT = 1
MANIFEST = "ludo-backup.json"
MAX_MANIFEST_BYTES = 1024 * 1024
# The longest real row, a report with its chat, is under 200 KB.
MAX_ROW_BYTES = 4 * 1024 * 1024
# What zipfile raises depends on where the damage is.
DAMAGE = (
    BadZipFile,
    EOFError,
    KeyError,
    OSError,
    RuntimeError,
    ValueError,
    zlib.error,
)


class Unusable(Exception):
    """The message goes on from the file's name."""


class Table(msgspec.Struct):
    columns: list[str]
    rows: int
    last_id: int = 0
    """The highest ever given out, so that nobody inherits a deleted player's id."""


class Version(msgspec.Struct):
    format: int


class Manifest(Version):
    made: datetime
    migrations: list[tuple[str, str]]
    tables: dict[str, Table]
    secret_key: Annotated[str, msgspec.Meta(pattern=r"\S")]

    @property
    def summary(self) -> str:
        rows = {name: table.rows for name, table in self.tables.items()}
        players, games = rows.get("accounts_player", 0), rows.get("games_game", 0)
        return f"the site (players: {players:,}, games: {games:,}, rows: {sum(rows.values()):,})"


def _member(table: str) -> str:
    return f"tables/{table}.jsonl"


def _as_text(value: object) -> str:
    """In the form that the field's own `to_python` reads."""
    match value:
        case date() | time():
            return value.isoformat()
        case timedelta():
            return duration_iso_string(value)
        case bytes() | memoryview():
            return base64.b64encode(value).decode()
        case Decimal() | UUID():
            return str(value)
    raise TypeError(f"A backup cannot hold a {type(value).__name__}")


def write_rows(archive: ZipFile, table: str, rows: Iterable[Sequence[object]]) -> int:
    encode = json.JSONEncoder(default=_as_text, separators=(",", ":")).encode
    count = 0
    with archive.open(_member(table), "w", force_zip64=True) as member:
        for row in rows:
            member.write(f"{encode(row)}\n".encode())
            count += 1
    return count


def write_manifest(archive: ZipFile, manifest: Manifest) -> None:
    archive.writestr(MANIFEST, msgspec.json.format(msgspec.json.encode(manifest)))


class Backup:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        # zipfile unpacks the other methods whole, however little is asked for.
        methods = {member.compress_type for member in archive.infolist()}
        if MANIFEST not in archive.namelist() or methods - {ZIP_DEFLATED, ZIP_STORED}:
            raise Unusable("is not a backup made by `ludo backup`")
        with archive.open(MANIFEST) as member:
            text = member.read(MAX_MANIFEST_BYTES)
        if msgspec.json.decode(text, type=Version).format > FORMAT:
            raise Unusable("was made by a newer release. Upgrade, then restore it")
        self.manifest = msgspec.json.decode(text, type=Manifest)

    def check(self) -> None:
        """Read it all, which is when zipfile compares the checksums."""
        for name, table in self.manifest.tables.items():
            if sum(1 for _ in islice(self.rows(name), table.rows + 1)) != table.rows:
                raise Unusable(f"is damaged: {name} has the wrong number of rows")

    def rows(self, table: str) -> Iterator[list[Any]]:
        width = len(self.manifest.tables[table].columns)
        with self._archive.open(_member(table)) as member:
            while line := member.readline(MAX_ROW_BYTES + 1):
                if len(line) > MAX_ROW_BYTES:
                    raise Unusable(f"is damaged: {table} has a row over {MAX_ROW_BYTES >> 20} MiB")
                try:
                    row = json.loads(line)
                except RecursionError:
                    raise Unusable(f"is damaged: {table} has a row nested too deeply") from None
                if not isinstance(row, list) or len(row) != width:
                    raise Unusable(f"is damaged: {table} has a row that doesn't fit its columns")
                yield row


@contextmanager
def opened(path: Path) -> Iterator[Backup]:
    """The backup, checked from end to end."""
    try:
        file = path.open("rb")
    except OSError as error:
        raise Unusable(f"cannot be read: {error.strerror}") from error
    with file:
        is_zip = file.read(2) == b"PK"
        try:
            backup = Backup(ZipFile(file))
            backup.check()
        except (*DAMAGE, msgspec.DecodeError) as error:
            reason = "is cut off or damaged" if is_zip else "is not a backup made by `ludo backup`"
            raise Unusable(reason) from error
        yield backup


def is_backup(path: Path) -> bool:
    try:
        with ZipFile(path) as archive:
            return MANIFEST in archive.namelist()
    except DAMAGE:
        return False
