"""`ludo serve` starts beside others, or stops and says what to change."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.contrib.auth.models import Permission
from django.core.exceptions import ImproperlyConfigured
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.db.utils import ConnectionHandler

from accounts.models import User
from ludo_site.hosting import environment, prepare, servers, stores
from ludo_site.hosting.servers import listening
from ludo_site.management.commands.serve import announcement
from tests import clients
from tests.cluster.stores import free_port
from tests.servers import LEASE_SECONDS, ROOT, Server
from wire import addresses

SERVE = ("serve", "--port", "0")


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def together(request, tmp_path_factory, redis):
    """Two processes, started at once on an empty data folder and an empty database."""
    # Apart from the processes of other tests.
    variables = {"REDIS_URL": redis.url().replace("/0", "/1"), "LUDO_LEASE_SECONDS": LEASE_SECONDS}
    if request.param == "postgres":
        variables["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
    folder = tmp_path_factory.mktemp("together")
    if request.param == "postgres":  # Once is enough for the static files, which are slow.
        (folder / "static").symlink_to(request.getfixturevalue("prepared_folder") / "static")
    pair = [Server(folder, "--server", name, **variables) for name in servers.NAMES]
    if request.param == "postgres":  # So that each kind is stopped once.
        pair.reverse()
    try:
        with ThreadPoolExecutor() as threads:
            list(threads.map(Server.start, pair))
        yield pair
    finally:
        for server in pair:
            server.stop()


def like(server, **changes):
    return Server(server.folder, **{**server.environment, **changes})


def test_processes_that_start_together_serve_one_site(together, visit):
    code = visit("Ann", together[0]).open_table()
    assert [table["code"] for table in visit(at=together[1]).get("tables")["tables"]] == [code]
    for server in together:
        assert visit(at=server).http.get("/").is_success
        assert "Traceback" not in server.log


def test_one_that_is_stopped_hands_its_players_over_with_their_time(together, visit):
    staying, leaving = together
    ann, bob = visit("Ann", leaving), visit("Bob", staying)
    sockets = clients.start(ann, bob, turn_seconds=60)
    before = clients.play(sockets, lambda state: clients.seat_on_turn(state)["player"] == ann.id)

    time.sleep(0.5)  # Some of her turn passes.
    told_to_stop = time.time()
    leaving.stop()
    assert leaving.process.returncode == 0
    ann.url = staying.url
    after = ann.watch(before["code"]).state
    assert after["seq"] == before["seq"]
    assert after["ms_left"] >= int(1000 * (60 - (time.time() - told_to_stop)))


def test_one_without_redis_may_not_join_them(together):
    assert "the same REDIS_URL" in like(together[0], REDIS_URL="").refusal(*SERVE)


@pytest.mark.parametrize("together", ["postgres"], indirect=True)
def test_nor_may_one_with_another_key_or_another_redis(together, redis):
    other_key = like(together[0], LUDO_SECRET_KEY="another")
    other_redis = like(together[0], REDIS_URL=redis.url().replace("/0", "/2"))
    with ThreadPoolExecutor() as threads:
        refusals = list(threads.map(lambda site: site.refusal(*SERVE), [other_key, other_redis]))
    assert "the same LUDO_SECRET_KEY" in refusals[0]
    assert "a different Redis" in refusals[1]


def test_a_process_without_redis_takes_no_company(server):
    assert "already serving" in like(server).refusal(*SERVE)


def test_a_wrong_setting_is_one_line(tmp_path):
    assert Server(tmp_path, LUDO_PACE="fast").refusal(*SERVE).count("\n") == 1


def test_windows_is_pointed_to_wsl(tmp_path):
    site = Server(tmp_path, PYTHONPATH=ROOT)
    without = "import sys; sys.modules.update(fcntl=None, resource=None)"
    site.command = [sys.executable, "-c", f"{without}; from ludo_site import cli; cli.main()"]
    assert "WSL" in site.refusal(*SERVE)


def test_static_files_are_collected_again_when_a_library_s_have_changed(
    settings, tmp_path, monkeypatch
):
    script = tmp_path / "library" / "static" / "codes.js"
    script.parent.mkdir(parents=True)
    script.write_text("old")
    (tmp_path / "library" / "__init__.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    settings.INSTALLED_APPS = ["django.contrib.staticfiles", "library"]
    settings.STATICFILES_DIRS = []
    settings.LUDO_DATA_DIR, settings.STATIC_ROOT = tmp_path, tmp_path / "static"
    prepare.collect_static()
    (tmp_path / "static" / "codes.js").unlink()
    prepare.collect_static()
    assert not (tmp_path / "static" / "codes.js").exists()
    script.write_text("new")
    prepare.collect_static()
    assert (tmp_path / "static" / "codes.js").read_text() == "new"


def test_a_damaged_database_is_named(tmp_path):
    (tmp_path / "ludo.sqlite3").write_text("not a database" * 100)
    assert "restore a backup" in Server(tmp_path).refusal(*SERVE)


def test_postgres_that_does_not_answer_is_explained(tmp_path):
    site = Server(tmp_path, DATABASE_URL=f"postgres://ludo@127.0.0.1:{free_port()}/ludo")
    assert "refused. Check DATABASE_URL" in site.refusal(*SERVE)


def test_postgres_that_will_not_do_is_explained(postgres, monkeypatch):
    postgres.execute("CREATE DATABASE ascii ENCODING SQL_ASCII LOCALE 'C' TEMPLATE template0")
    for url, reason in {
        f"postgres://ludo:hunter2@127.0.0.1:{postgres.port}/ludo": "password authentication",
        postgres.url("missing"): "does not exist",
        postgres.url("ascii"): "need UTF8",
    }.items():
        monkeypatch.setenv("DATABASE_URL", url)
        handler = ConnectionHandler({"default": environment.database("DATABASE_URL")})
        monkeypatch.setattr(stores, "connection", handler["default"])
        with pytest.raises(ImproperlyConfigured, match=reason) as refusal:
            stores.connect_to_postgres()
        assert "hunter2" not in str(refusal.value)


def test_redis_that_does_not_answer_is_explained(settings):
    settings.REDIS_URL = f"redis://:hunter2@127.0.0.1:{free_port()}"
    with pytest.raises(ImproperlyConfigured, match="Check REDIS_URL") as refusal:
        stores.check_redis()
    assert "hunter2" not in str(refusal.value)


def test_a_port_that_cannot_be_had_is_explained():
    with closing(listening.listen("127.0.0.1", 0)) as first:
        port = first.getsockname()[1]
        with pytest.raises(ImproperlyConfigured, match=f"Port {port} is in use"):
            listening.listen("127.0.0.1", port)
    with pytest.raises(ImproperlyConfigured, match="no port 80000"):
        listening.listen("127.0.0.1", 80_000)
    with pytest.raises(ImproperlyConfigured, match="Give --host"):
        listening.listen("127.0.0.1:8000", 0)


def test_uvicorn_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    monkeypatch.delitem(sys.modules, f"{servers.__name__}.uvicorn", raising=False)
    with pytest.raises(ImproperlyConfigured, match=r"pip install .*\[uvicorn\]"):
        servers.load("uvicorn")


@pytest.mark.django_db
def test_a_newer_release_s_database_is_left_alone():
    MigrationRecorder(connection).record_applied("games", "9999_future")
    with pytest.raises(ImproperlyConfigured, match="newer release"):
        prepare.migrate()


@pytest.mark.django_db
def test_permissions_that_a_crash_left_unmade_are_made_at_the_next_start():
    before = Permission.objects.count()
    Permission.objects.all().delete()
    prepare.migrate()
    assert Permission.objects.count() == before > 0


@pytest.mark.django_db(transaction=True)
def test_a_database_that_takes_no_writes_is_named():
    prepare.require_writable()
    read_only = {
        "sqlite": "PRAGMA query_only = %s",
        "postgresql": "SET default_transaction_read_only = %s",
    }[connection.vendor]
    with connection.cursor() as cursor:
        cursor.execute(read_only % "on")
        try:
            with pytest.raises(ImproperlyConfigured, match=r"Cannot use the database.*read-?only"):
                prepare.require_writable()
        finally:
            cursor.execute(read_only % "off")


@pytest.mark.django_db
class TestAnnouncement:
    @pytest.fixture(autouse=True)
    def _home_network(self, monkeypatch):
        monkeypatch.setattr(addresses, "_network_address", lambda: "192.0.2.7")
        monkeypatch.setattr(addresses, "_own_url", "")
        addresses.listening_on("0.0.0.0", 8000)

    def test_it_gives_the_address_that_phones_can_use(self):
        assert "ready at http://192.0.2.7:8000/" in announcement(65_536)
        assert "Only this computer" not in announcement(65_536)
        addresses.listening_on("127.0.0.1", 8000)
        assert "Only this computer" in announcement(65_536)

    def test_it_asks_for_a_staff_account_until_there_is_one(self):
        assert "createsuperuser" in announcement(65_536)
        User.objects.create(username="Ann", is_staff=True)
        assert "createsuperuser" not in announcement(65_536)

    def test_it_warns_of_too_few_open_files_and_of_an_unnamed_proxy(self, settings):
        assert "open files" not in announcement(65_536)
        assert "only 4096 open files" in announcement(4096)
        settings.HTTPS = True
        assert "Set LUDO_TRUSTED_PROXIES" in announcement(65_536)
