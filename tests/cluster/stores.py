"""A PostgreSQL and a Redis of our own, on free loopback ports. Each is a context manager."""

import os
import random
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest
import redis

from tests.servers import PATIENCE, wait_until


def free_port():
    """Below the range for outgoing connections, so that none takes it during a restart."""
    while True:
        port = random.SystemRandom().randrange(20_000, 32_000)
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port


def find_program(name):
    """Debian keeps servers off an ordinary user's PATH."""
    versions = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    folders = [os.environ.get("PATH", ""), "/usr/sbin", *map(str, versions)]
    return shutil.which(name, path=os.pathsep.join(folders))


def installed(store):
    """A new store of this kind; where its program is missing, the test is skipped."""
    if find_program(store.program) is None:
        pytest.skip(f"{store.program} is not installed (Debian's package is {store.package})")
    return store()


class Store:
    program: str
    package: str

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix=f"ludo-{self.package}-"))
        self.process = None

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.close()
            raise

    def __exit__(self, *error):
        self.close()

    def close(self):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def stop(self):
        """Without warning, as in a crash."""
        if self.process and self.process.poll() is None:
            self.process.send_signal(self.crash)
            self.process.wait(PATIENCE)

    def _launch(self, arguments, **options):
        log = self.folder / "log"
        with log.open("a") as output:
            self.process = subprocess.Popen(
                [find_program(self.program), *map(str, arguments)],
                cwd=self.folder,
                stdout=output,
                stderr=output,
                **options,
            )

        def ready():
            assert self.process.poll() is None, log.read_text()
            return self._answers()

        wait_until(ready, self.program)
        return self


class Postgres(Store):
    program, package, crash = "postgres", "postgresql", signal.SIGQUIT

    def __init__(self, durable=False):
        """Only a `durable` one waits for the disk, as a benchmark must."""
        super().__init__()
        self.durable = durable
        self._password = secrets.token_hex(8)
        # PostgreSQL refuses to run as root.
        self._user = {"user": "nobody", "extra_groups": []} if os.geteuid() == 0 else {}

    def url(self, database="postgres"):
        return f"postgres://ludo:{self._password}@127.0.0.1:{self.port}/{database}"

    def start(self):
        if not (self.folder / "data").exists():
            self._initialise()
        options = ["-D", "data", "-h", "127.0.0.1", "-p", self.port, "-k", ""]
        return self._launch(options + ([] if self.durable else ["-F"]), **self._user)

    def execute(self, sql, database="postgres"):
        with psycopg.connect(self.url(database), autocommit=True) as connection:
            cursor = connection.execute(sql)
            return cursor.fetchall() if cursor.description else None

    def new_database(self, template="template0"):
        """The URL of a new database."""
        name = f"ludo_{secrets.token_hex(4)}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)

    def _initialise(self):
        (self.folder / "password").write_text(self._password)
        if self._user:
            for path in (self.folder, self.folder / "password"):
                shutil.chown(path, "nobody")
        initdb = Path(find_program(self.program)).resolve().with_name("initdb")
        options = "-D data -U ludo -A scram-sha-256 --pwfile password -E UTF8 --no-sync"
        subprocess.run(
            [initdb, *options.split(), "--locale", "C.UTF-8"],
            cwd=self.folder,
            check=True,
            stdout=subprocess.DEVNULL,
            **self._user,
        )

    def _answers(self):
        try:
            return self.execute("SELECT 1")
        except psycopg.OperationalError:
            return False


class Redis(Store):
    program, package, crash = "redis-server", "redis-server", signal.SIGKILL

    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        return self._launch(["--bind", "127.0.0.1", "--port", self.port, "--save", ""])

    def subscribers(self):
        with redis.Redis.from_url(self.url()) as client:
            return len(client.client_list("pubsub"))

    def count_up(self, limit, by):
        """Add to the one count that this rate limit has begun."""
        with redis.Redis.from_url(self.url()) as client:
            (key,) = client.keys(f"*limit:{limit}:*")
            client.incrby(key, by)

    def forget(self):
        with redis.Redis.from_url(self.url()) as client:
            client.flushall()

    def _answers(self):
        try:
            with redis.Redis.from_url(self.url()) as client:
                return client.ping()
        except redis.RedisError:
            return False
