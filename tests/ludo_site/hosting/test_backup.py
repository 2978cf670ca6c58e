"""A backup is the whole site at one moment, and goes into either database or not at all."""

import json
import random
import secrets
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from zipfile import ZIP_BZIP2, ZipFile

import pytest
from allauth.account.models import EmailAddress
from django.apps import apps
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection

from accounts.models import Player, Relation, User
from ludo_site.hosting.backups import archive, loading
from tests import clients
from tests.servers import PATIENCE, Server

database = pytest.mark.django_db(transaction=True)
MOMENT = datetime(2026, 3, 29, 1, 30, 0, 123456, UTC)
TEXT = "Zoë\t李\\N 'ع'\n\"🎲\u2028"


def all_models():
    models = apps.get_models(include_auto_created=True)
    return [model for model in models if model._meta.managed and not model._meta.proxy]


def everything():
    return {m._meta.label: list(m._base_manager.order_by("pk").values()) for m in all_models()}


def sample(field, rows):
    kind = field.get_internal_type()
    if field.is_relation:
        return None if field.related_model is field.model else row_of(field.related_model, rows)
    if "Integer" in kind:
        return 7
    return {
        "BooleanField": True,
        "CharField": TEXT[: field.max_length],
        "DateField": MOMENT.date(),
        "DateTimeField": MOMENT,
        "DurationField": timedelta(days=1, microseconds=1),
        "FloatField": 0.1 + 0.2,
        "JSONField": {"text": TEXT, "list": [1, 2.5, None]},
        "TextField": TEXT,
    }[kind]


def row_of(model, rows):
    """A row with every field filled, for whatever models there are."""
    if model not in rows:
        fields = [f for f in model._meta.concrete_fields if f is not model._meta.auto_field]
        row = model(**{field.name: sample(field, rows) for field in fields})
        rows[model] = model._base_manager.bulk_create([row])[0]
    return rows[model]


def contents(path):
    with ZipFile(path) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist()}


def rewrite(path, change):
    """Change a backup's manifest or members, and leave it a sound zip."""
    members = contents(path)
    manifest = json.loads(members[archive.MANIFEST])
    change(manifest, members)
    with ZipFile(path, "w") as zipped:
        for name, data in {**members, archive.MANIFEST: json.dumps(manifest)}.items():
            zipped.writestr(name, data)


@pytest.fixture
def saved(transactional_db, tmp_path):
    ann, bob = (Player.objects.create(name=name) for name in ("Ann", "Bob"))
    Relation.objects.create(owner=ann, other=bob, kind="block")
    call_command("backup", tmp_path / "site.zip")
    Player.objects.create(name="Later")
    return tmp_path / "site.zip"


@database
def test_every_model_goes_to_postgres_and_back(tmp_path, postgres):
    rows = {}
    for model in all_models():
        row_of(model, rows)
    deleted = Player.objects.create(name="Gone").pk
    Player.objects.filter(pk=deleted).delete()
    before = everything()
    call_command("backup", tmp_path / "there.zip")

    moved = Server(tmp_path / "moved", DATABASE_URL=postgres.new_database())
    moved.manage("restore", tmp_path / "there.zip")
    moved.manage("backup", tmp_path / "back.zip")
    Player.objects.update(name="Changed")
    call_command("restore", tmp_path / "back.zip")

    assert everything() == before
    assert Player.objects.create().pk == deleted + 1
    assert (moved.folder / "secret-key").read_text().strip() == settings.SECRET_KEY


def test_a_game_under_way_goes_on_after_a_move_to_postgres(
    server, visit, postgres, prepared_folder, tmp_path
):
    players = [visit("Ann"), visit("Bob")]
    sockets = clients.start(*players)
    early = clients.play(sockets, lambda state: state["seq"] >= 6)
    with ThreadPoolExecutor() as threads:
        saving = threads.submit(server.manage, "backup", tmp_path / "site.zip")
        clients.play(sockets, lambda state: saving.done() or state["seq"] >= 60)
        saving.result()
    assert "Stop every `ludo serve`" in server.refusal("restore", tmp_path / "site.zip")

    moved = Server(tmp_path / "moved", DATABASE_URL=postgres.new_database())
    shutil.copytree(prepared_folder / "static", moved.folder / "static")
    moved.manage("restore", tmp_path / "site.zip")
    try:
        moved.start()
        for player in players:
            player.url = player.http.base_url = moved.url
        again = [player.watch(early["code"]) for player in players]
        state = again[0].until(lambda state: not state["paused"])
        seen = {f["seq"]: f["position"] for f in sockets[0].frames if f["type"] == "state"}
        assert state["seq"] >= early["seq"]
        assert state["position"] == seen[state["seq"]]
        assert clients.step(again)["seq"] == state["seq"] + 1
        assert players[0].open_table() != early["code"]
    finally:
        moved.stop()


def test_a_backup_is_of_one_moment_and_holds_up_no_writer(saved, monkeypatch):
    def write():
        ann = Player.objects.get(name="Ann")
        Relation.objects.create(owner=ann, other=Player.objects.create(), kind="mute")
        connection.close()

    def write_rows_after_another(*arguments, write_rows=archive.write_rows):
        writer = threading.Thread(target=write)
        writer.start()
        writer.join(PATIENCE)
        return write_rows(*arguments)

    before = everything()
    with monkeypatch.context() as patched:
        patched.setattr(archive, "write_rows", write_rows_after_another)
        call_command("backup", saved)
    assert Player.objects.count() == 3 + len(all_models())
    with archive.opened(saved) as backup:
        loading.load(backup)
    assert everything() == before


def test_what_a_restore_replaces_is_kept(saved, capsys, settings, tmp_path):
    settings.LUDO_DATA_DIR = tmp_path
    call_command("restore", saved)
    assert Player.objects.count() == 2
    (kept,) = tmp_path.glob("replaced-*.zip")
    assert str(kept) in capsys.readouterr().out
    assert b"Later" in contents(kept)["tables/accounts_player.jsonl"]
    assert kept.stat().st_mode & 0o077 == 0


def test_an_older_release_s_backup_is_migrated_with_its_data(transactional_db, tmp_path):
    user = User.objects.create(username="Ann")
    EmailAddress.objects.create(user=user, email="Ann@Example.org")
    call_command("backup", tmp_path / "old.zip")

    def turn_back(manifest, members):
        """To before allauth had second factors, or wrote addresses in lower case."""
        manifest["migrations"] = [
            (app, name)
            for app, name in manifest["migrations"]
            if app != "mfa" and (app != "account" or name < "0006")
        ]
        del manifest["tables"]["mfa_authenticator"]

    rewrite(tmp_path / "old.zip", turn_back)
    call_command("restore", tmp_path / "old.zip")
    assert EmailAddress.objects.get(user__username="Ann").email == "ann@example.org"


def refused(path, reason):
    before = everything()
    with pytest.raises(CommandError, match=f"{reason}.*Nothing was changed"):
        call_command("restore", path)
    assert everything() == before


def test_a_cut_off_or_foreign_file_is_refused(saved, tmp_path):
    whole, other = saved.read_bytes(), tmp_path / "other"
    refused(other, "cannot be read")
    refused(tmp_path, "cannot be read")
    for length in (2, 100, len(whole) // 2, len(whole) - 1):
        other.write_bytes(whole[:length])
        refused(other, "cut off")
    for data in (b"", b"[]", b"SQLite format 3\0" + secrets.token_bytes(100)):
        other.write_bytes(data)
        refused(other, "not a backup")
    with ZipFile(other, "w") as zipped:
        zipped.writestr("holiday.jpg", "")
    refused(other, "not a backup")


def test_a_changed_byte_is_noticed_or_harmless(saved, tmp_path):
    def read(path):
        with archive.opened(path) as backup:
            return backup.manifest, [list(backup.rows(name)) for name in backup.manifest.tables]

    whole, original, chance, noticed = saved.read_bytes(), read(saved), random.Random(8), 0
    for _ in range(200):
        damaged = bytearray(whole)
        damaged[chance.randrange(len(whole))] ^= 1 << chance.randrange(8)
        (tmp_path / "damaged").write_bytes(damaged)
        try:
            assert read(tmp_path / "damaged") == original
        except archive.Unusable:
            noticed += 1
    assert noticed > 50


def test_a_sound_zip_with_the_wrong_contents_is_refused(saved):
    def lose_the_players(manifest, members):
        members["tables/accounts_player.jsonl"] = b""
        manifest["tables"]["accounts_player"]["rows"] = 0

    whole = saved.read_bytes()
    for change, reason in [
        (lambda manifest, _: manifest.update(format=2, tables=None), "newer release"),
        (lambda manifest, _: manifest["migrations"].append(["games", "9999"]), "newer release"),
        (lambda manifest, _: manifest["tables"]["games_game"].update(rows=1), "damaged"),
        (lambda manifest, _: manifest["tables"].pop("games_game"), "other tables"),
        (lose_the_players, "links between its tables"),
    ]:
        saved.write_bytes(whole)
        rewrite(saved, change)
        refused(saved, reason)


def first_player(change):
    def change_the_row(manifest, members):
        first, rest = members["tables/accounts_player.jsonl"].split(b"\n", 1)
        row = dict(
            zip(manifest["tables"]["accounts_player"]["columns"], json.loads(first), strict=True)
        )
        members["tables/accounts_player.jsonl"] = change(row).encode() + b"\n" + rest

    return change_the_row


def holding(**values):
    return first_player(lambda row: json.dumps(list((row | values).values())))


def test_a_hostile_archive_is_refused_and_leaves_nothing_behind(saved, settings, tmp_path):
    settings.LUDO_DATA_DIR, whole = tmp_path, saved.read_bytes()
    for change, reason in [
        (holding(name="x" * archive.MAX_ROW_BYTES), "a row over 4 MiB"),
        (first_player(lambda row: "[" * 100_000 + "]" * 100_000), "nested too deeply"),
        (first_player(json.dumps), "doesn't fit its columns"),
        (holding(name=["Ann"]), "name holds a list"),
        (holding(created=7), "won't take"),
        (holding(id=float("inf")), "won't take"),
        (lambda manifest, _: manifest["migrations"].remove(["games", "0001_initial"]), "gaps"),
        (lambda manifest, _: manifest.update(secret_key=" "), "damaged"),
    ]:
        saved.write_bytes(whole)
        rewrite(saved, change)
        refused(saved, reason)
    saved.write_bytes(whole)
    with ZipFile(saved, "a", ZIP_BZIP2) as zipped:
        zipped.writestr("unpacked-whole", "")
    refused(saved, "not a backup")
    assert list(tmp_path.iterdir()) == [saved]


def test_a_backup_replaces_only_a_backup(saved, tmp_path):
    call_command("backup", saved)
    assert b"Later" in contents(saved)["tables/accounts_player.jsonl"]
    (tmp_path / "notes").write_text("mine")
    for path in (tmp_path / "notes", tmp_path):
        with pytest.raises(CommandError, match="is not a backup"):
            call_command("backup", path)
    with pytest.raises(CommandError, match="Cannot write"):
        call_command("backup", tmp_path / "missing" / "site.zip")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["notes", "site.zip"]


def test_the_wrong_data_folder_gives_no_empty_backup(tmp_path):
    assert "There is no site" in Server(tmp_path).refusal("backup", tmp_path / "site.zip")
