"""Opens what a release stored, with today's code or with the release's own."""

import gzip
import json
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import psycopg

from tests.clients import Visitor
from tests.servers import ROOT


class Release:
    def __init__(self, name):
        self.folder = Path(__file__).parent / name
        self.backup = self.folder / "backup.zip"

    def read(self, name):
        return json.loads((self.folder / name).read_text())

    def put_database(self, server):
        """The database as the release left it, not yet migrated."""
        (server.folder / "secret-key").write_text(self.read("site.json")["secret_key"])
        if "DATABASE_URL" in server.environment:
            command = [sys.executable, "-m", "tests.releases.unmigrated", self.backup]
            subprocess.run(command, env=server.environment, cwd=ROOT, check=True)
        else:
            packed = (self.folder / "ludo.sqlite3.gz").read_bytes()
            (server.folder / "ludo.sqlite3").write_bytes(gzip.decompress(packed))

    def make_recent(self, server):
        """Move every stored time forward, or the server would tidy the site away as old."""
        seconds = int(time.time() - self.read("site.json")["made"])
        if url := server.environment.get("DATABASE_URL"):
            database = psycopg.connect(url)
            later = "{} + interval '{} seconds'"
            times = """SELECT table_name, column_name FROM information_schema.columns
                WHERE table_schema = 'public' AND data_type LIKE 'timestamp%'"""
        else:
            database = sqlite3.connect(server.folder / "ludo.sqlite3")
            later = "strftime('%Y-%m-%d %H:%M:%f', {}, '{} seconds')"
            times = """SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c
                WHERE t.type = 'table' AND lower(c.type) = 'datetime'"""
        with closing(database):
            for table, column in database.execute(times).fetchall():
                column = f'"{column}"'
                database.execute(f"UPDATE {table} SET {column} = {later.format(column, seconds)}")
            database.execute(f"UPDATE games_action SET at = at + {seconds}")
            database.commit()


def returning(server, session):
    """A visitor whose browser still has the cookie that the release gave it."""
    visitor = Visitor(server)
    for cookie in visitor.http.cookies.jar:
        if cookie.name == "sessionid":
            cookie.value = session
    visitor.id = visitor.get("me")["player"]["id"]
    return visitor
