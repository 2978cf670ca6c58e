"""One site on daphne and uvicorn at once, with a PostgreSQL and a Redis that tests may break."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.cluster.stores import Postgres, Redis, installed
from tests.servers import LEASE_SECONDS, Server, copy_site, wait_until

RECONNECT_SECONDS = 5
TOKEN = "for-the-metrics"


class Cluster:
    def __init__(self, postgres, redis, folder, **environment):
        self.postgres, self.redis = postgres, redis
        self.servers = self.one, self.two = [
            Server(
                folder,
                *("--server", program),
                DATABASE_URL=postgres.url(),
                REDIS_URL=redis.url(),
                LUDO_LEASE_SECONDS=LEASE_SECONDS,
                LUDO_METRICS_TOKEN=TOKEN,
                LUDO_RATE_LIMITS="on",
                LUDO_RECONNECT_SECONDS=RECONNECT_SECONDS,
                **environment,
            )
            for program in ("daphne", "uvicorn")
        ]

    def mend(self):
        """Start whatever isn't running."""
        for parts in ([self.postgres, self.redis], self.servers):
            stopped = [
                part for part in parts if not part.process or part.process.poll() is not None
            ]
            with ThreadPoolExecutor() as threads:
                list(threads.map(lambda part: part.start(), stopped))
        wait_until(lambda: self.redis.subscribers() == len(self.servers), "both to subscribe")

    def sql(self, statement):
        return self.postgres.execute(statement)


@pytest.fixture(scope="package")
def _cluster(prepared_folder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    copy_site(prepared_folder, folder)
    with ExitStack() as stack:
        stores = [stack.enter_context(installed(store)) for store in (Postgres, Redis)]
        cluster = Cluster(*stores, folder)
        for server in cluster.servers:
            stack.callback(server.stop)
        cluster.one.start()
        yield cluster


@pytest.fixture
def cluster(_cluster):
    _cluster.mend()
    _cluster.redis.forget()
    before = [len(server.log) for server in _cluster.servers]
    yield _cluster
    for server, start in zip(_cluster.servers, before, strict=True):
        log = server.log[start:]
        # Only a request that found no database may leave a traceback.
        for entry in re.split(r"\n(?=\d{4}-)", log):
            assert "Traceback" not in entry or "503 for" in entry, entry
        assert not re.search("[0-9a-f]{64}", log), "A seed was logged"
