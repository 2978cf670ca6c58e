"""What release 1 stored opens whole, and a program written for it hears what it heard then."""

import json
import subprocess
import sys
from zipfile import ZipFile

import pytest
from django.core.management import call_command

from tests.releases.comparing import TOLERANCE, differences
from tests.releases.frozen import Release
from tests.releases.v1 import conversation
from tests.servers import ROOT, Server

RELEASE = Release("v1")
SITE = RELEASE.read("site.json")
# Django's own bookkeeping grows with every new model.
DERIVED_TABLES = {"auth_permission", "django_content_type", "django_migrations"}
# Columns that a migration is meant to work out again, as "table.column".
REWRITTEN = set()
# Someone with no player yet starts with forced moves played for them.
NEW_DEFAULTS = [
    f"{step}.body.auto_move was False, and is True"
    for step in ("newcomer reads me/settings", "settings")
]
# A review is worked out again, by the same networks with their weights rounded to a byte.
TOLERANCES = {"stored review": 0.01}

both_databases = pytest.mark.both_databases


def rows_in(backup):
    with ZipFile(backup) as zipped:
        return {
            name: [
                dict(zip(table["columns"], json.loads(line), strict=True))
                for line in zipped.read(f"tables/{name}.jsonl").splitlines()
            ]
            for name, table in json.loads(zipped.read("ludo-backup.json"))["tables"].items()
        }


@pytest.fixture(scope="module", params=["database", "backup"])
def upgraded(request, tmp_path_factory, prepared_folder):
    """The site, from the release's database or its backup. `before.zip` is how it opened."""
    stores = {}
    if request.config.option.postgres:
        stores["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
    server = Server(tmp_path_factory.mktemp("release"), **stores)
    (server.folder / "static").symlink_to(prepared_folder / "static")
    if request.param == "database":
        RELEASE.put_database(server)
        server.manage("migrate")
    else:
        server.manage("restore", RELEASE.backup)
    server.manage("backup", server.folder / "before.zip")
    RELEASE.make_recent(server)
    try:
        yield server.start()
    finally:
        server.stop()
    assert "Traceback" not in server.log, server.log


@both_databases
def test_every_stored_value_is_kept(upgraded):
    then = {
        table: [{k: v for k, v in row.items() if f"{table}.{k}" not in REWRITTEN} for row in rows]
        for table, rows in rows_in(RELEASE.backup).items()
        if rows and table not in DERIVED_TABLES
    }
    assert list(differences(then, rows_in(upgraded.folder / "before.zip"))) == []


@both_databases
def test_answers_and_frames_are_as_released_and_running_games_go_on_to_their_end(upgraded):
    today = conversation.hold(upgraded, SITE)
    changed = []
    for step, then in RELEASE.read("recording.json").items():
        varying = conversation.ALWAYS_VARYING.union(then["varying"])
        tolerance = TOLERANCES.get(step, TOLERANCE)
        changed += differences(then["heard"], today[step]["heard"], varying, step, tolerance)
    assert changed == NEW_DEFAULTS, "\n".join(changed)


@both_databases
def test_finished_games_have_the_same_records_and_their_pages(upgraded, visit):
    visitor = visit(at=upgraded)
    for name, key in SITE["finished"].items():
        then = RELEASE.read(f"records/{name}.json")
        assert list(differences(then, visitor.get(f"games/{key}"))) == []
        assert visitor.http.get(f"/games/{key}/").status_code == 200


@both_databases
def test_a_member_signs_in_and_finds_their_games_and_rating(upgraded, visit):
    visitor, id = visit(at=upgraded), SITE["members"]["陈"]
    assert visitor.submit("/accounts/login/", login="陈", password=SITE["password"]).is_redirect
    assert visitor.get("me")["player"]["id"] == id
    page = visitor.http.get(f"/players/{id}/").text
    assert SITE["finished"]["twist5"] in page
    assert SITE["finished"]["computer"] in page, "played as a guest, before signing in"
    ratings = rows_in(RELEASE.backup)["games_rating"]
    (points,) = (rating["points"] for rating in ratings if rating["player_id"] == int(id))
    assert f"<dd>{points}</dd>" in page


@both_databases
def test_the_staff_sign_in_and_read_the_report_with_its_chat(upgraded, visit):
    staff = visit(at=upgraded)
    assert staff.submit("/accounts/login/", login="Staff", password=SITE["password"]).is_redirect
    page = staff.http.get("/admin/lobby/report/1/change/", follow_redirects=True)
    assert "You are &lt;b&gt;slow&lt;/b&gt;" in page.text


@pytest.mark.parametrize("name", SITE["finished"])
def test_a_downloaded_record_still_verifies(name, capsys):
    call_command("verify", RELEASE.folder / "records" / f"{name}.json")
    assert "The record holds." in capsys.readouterr().out


def test_every_released_module_and_name_can_be_imported(tmp_path):
    """In a process of its own, since importing a server installs its event loop."""
    walk = """
import django, importlib, json, sys
django.setup()
for path, names in json.load(sys.stdin).items():
    module = importlib.import_module(path)
    print(*(f"{path}.{name}" for name in names if not hasattr(module, name)))
"""
    done = subprocess.run(
        [sys.executable, "-c", walk],
        input=json.dumps(RELEASE.read("names.json")),
        env=Server(tmp_path).environment,
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    # The insides of plumbing that a library has replaced.
    gone = {"ludo_site.servers.frames.FINAL_TEXT", "ludo_site.storage.COMMENT_OR_INDENT"}
    assert set(done.stdout.split()) == gone


def test_only_an_added_field_is_no_difference():
    then = {"seats": [{"place": 1, "out": None}], "ms_left": 5}

    def found(**now):
        return len(list(differences(then, {**then, **now}, {"ms_left"})))

    assert found(seats=[{"place": 1, "out": None, "new": 0}], ms_left=9, new=0) == 0
    assert found(seats=[{"place": True}], ms_left=None) == 3
    assert found(seats=[]) == 1
