import fcntl
import os
import shutil

import pytest
from django.core.cache import cache
from hypothesis import settings as hypothesis

from tests.clients import Visitor
from tests.servers import Server

hypothesis.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.load_profile("seeded")


@pytest.fixture(autouse=True)
def _no_counts_left_over():
    cache.clear()


@pytest.fixture(scope="session")
def prepared_folder(tmp_path_factory):
    """A data folder that has been served from once. Copying it is quicker than preparing one."""
    root = tmp_path_factory.getbasetemp()
    root = root.parent if "PYTEST_XDIST_WORKER" in os.environ else root
    folder = root / "prepared"
    with (root / "prepared.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "static" / "collected").exists():
            Server(folder).start().stop()
    return folder


def _servers(prepared_folder, tmp_path_factory):
    started = []

    def start(*arguments, **environment):
        folder = tmp_path_factory.mktemp("site")
        shutil.copytree(prepared_folder, folder, dirs_exist_ok=True)
        started.append(Server(folder, *arguments, **environment))
        return started[-1].start()

    yield start
    for server in started:
        server.stop()
    for server in started:
        assert "Traceback" not in server.log, server.log


# Each gives a function that starts a new site, with these arguments and environment variables.
start_server = pytest.fixture(name="start_server")(_servers)
start_module_server = pytest.fixture(name="start_module_server", scope="module")(_servers)
start_session_server = pytest.fixture(name="start_session_server", scope="session")(_servers)


@pytest.fixture(scope="session")
def server(start_session_server):
    """A site shared by many tests, with no pauses for computers and no rate limits."""
    return start_session_server()


@pytest.fixture
def visit(request):
    """Makes protocol clients: guests if they are given a name."""
    visitors = []

    def make(name=None, at=None, **headers):
        visitors.append(Visitor(at or request.getfixturevalue("server"), name, **headers))
        return visitors[-1]

    yield make
    for visitor in visitors:
        visitor.close()
