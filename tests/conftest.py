import fcntl
import gc
import itertools
import os
import runpy
from unittest import mock

import pytest
from django.core.cache import cache
from django.db import connections
from django.utils import translation
from hypothesis import settings as hypothesis

from tests.clients import Visitor
from tests.cluster.stores import Postgres, Redis, installed
from tests.servers import ROOT, Server, copy_site

hypothesis.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.load_profile("seeded")
gc.set_threshold(50_000)  # A full collection walks all that pytest and Django have loaded.


def pytest_addoption(parser):
    parser.addoption(
        "--postgres", action="store_true", help="run only the database tests, on PostgreSQL"
    )


def pytest_sessionstart(session):
    """Installing compiles the catalogs, but one may have been edited or pulled since."""
    from ludo_site.i18n import po_files

    for language, domain in itertools.product(po_files.LANGUAGES, po_files.DOMAINS):
        source = po_files.path_of(language, domain)
        compiled = source.with_suffix(".mo")
        if not compiled.exists() or compiled.stat().st_mtime < source.stat().st_mtime:
            po_files.compile_mo(language, domain)


def pytest_configure(config):
    config.addinivalue_line("markers", "both_databases: uses `server`, also with --postgres")


def pytest_collection_modifyitems(config, items):
    if config.option.postgres:
        items[:] = [
            item
            for item in items
            if "django_db_setup" in item.fixturenames
            or any(map(item.get_closest_marker, ("django_db", "both_databases")))
        ]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI has every program installed, so a skip there is a test that silently stopped running."""
    report = yield
    if report.skipped and os.environ.get("CI") == "true" and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"CI allows no skips. {report.longrepr[2]}"
    return report


@pytest.fixture(scope="session")
def postgres():
    """`postgres.new_database()` is the URL of an empty database."""
    with installed(Postgres) as store:
        yield store


@pytest.fixture(scope="session")
def redis():
    with installed(Redis) as store:
        yield store


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings, request):
    """With --postgres, the database is set up as the site itself would from DATABASE_URL."""
    if request.config.option.postgres:
        with mock.patch.dict(os.environ, DATABASE_URL=request.getfixturevalue("postgres").url()):
            databases = runpy.run_path(f"{ROOT}/ludo_site/settings.py")["DATABASES"]
        connections.close_all()
        connections.settings.update(connections.configure_settings(databases))
        del connections["default"]


@pytest.fixture(autouse=True)
def _nothing_left_over(monkeypatch):
    cache.clear()
    monkeypatch.setattr("accounts.own_site._held", None)
    translation.deactivate()  # A request by the test client leaves its language active.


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
        copy_site(prepared_folder, folder)
        environment.setdefault("DJANGO_SETTINGS_MODULE", "tests.server_settings")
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
def server(request):
    """A site shared by many tests, with no pauses for computers and no rate limits."""
    stores = {}
    if request.config.option.postgres:
        stores["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
    # Asked for last, so that it stops before its database does.
    return request.getfixturevalue("start_session_server")(**stores)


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
