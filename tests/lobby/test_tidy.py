import time
from datetime import timedelta

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from django.contrib.sessions.models import Session
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Player
from games.models import Game
from lobby import chat, tidy
from lobby.chat import reports
from lobby.models import ChatLine, ReportedLine, Table
from tests.guests import Guest


def tidy_after(clock, **span):
    later = clock.datetime() + timedelta(**span)
    for job in (tidy.free_dead_seats, tidy.clear_deserted_tables, tidy.clear_old_rows):
        job(later)


def test_a_public_table_whose_host_is_gone_leaves_the_lobby_but_waits_for_them(scene, clock, ann):
    table = scene(ann, players=4)
    table.disconnect(ann)
    clock.now += 10
    assert ann.call("get", "tables")["tables"]
    clock.now += 17
    tidy_after(clock)
    assert not ann.call("get", "tables")["tables"]
    table.connect(ann)
    assert [seat["name"] for seat in ann.call("get", "tables")["tables"][0]["seats"]] == ["Ann"]
    table.disconnect(ann)
    tidy_after(clock, minutes=61)
    assert not Table.objects.exists()


@pytest.mark.parametrize("excuse", ["lobby.tidy._started", "wire.outages._trouble_at", None])
def test_no_seat_is_freed_just_after_a_start_or_an_outage(
    scene, clock, ann, bo, monkeypatch, excuse
):
    monkeypatch.setattr("wire.database.run", lambda *job: sync_to_async(job[0])(*job[1:]))
    for moment in ("lobby.tidy._started", "wire.outages._trouble_at"):
        monkeypatch.setattr(moment, time.time() if moment == excuse else 0)
    table = scene(ann, bo, players=4)
    table.disconnect(ann)
    clock.now += 27
    async_to_sync(tidy._often)()
    assert (ann.id in table.view.numbers) == bool(excuse)


def test_old_rows_go_a_few_to_a_transaction(db, clock, ann):
    ChatLine.objects.bulk_create(ChatLine(player_id=ann.id) for _ in range(2 * tidy.BATCH + 1))
    with CaptureQueriesContext(connection) as queries:
        tidy_after(clock, days=31)
    assert sum(query["sql"].startswith('DELETE FROM "lobby_chatline"') for query in queries) == 3
    assert not ChatLine.objects.exists()


def test_a_private_table_waits_for_its_host_and_does_not_begin_without_them(scene, clock, ann, bo):
    table = scene(ann, players=2, private=True)
    table.disconnect(ann)
    table.join(bo)
    table.send(bo, "ready", commitment=table.view.commitment, seed="b")
    tidy_after(clock, minutes=5)
    assert (table.view.status, set(table.view.numbers)) == ("waiting", {ann.id, bo.id})
    table.disconnect(bo)
    tidy_after(clock, days=8)
    assert not Table.objects.exists()


def test_thirty_seconds_without_ready_lose_the_seat_at_a_full_public_table(scene, clock, ann, bo):
    table = scene(ann, bo)
    table.send(ann, "ready", commitment=table.view.commitment, seed="a")
    tidy_after(clock, seconds=29)
    assert len(table.view.seats) == 2
    tidy_after(clock, seconds=31)
    assert set(table.view.numbers) == {ann.id}


@pytest.mark.parametrize(("private", "days"), [(False, 1), (True, 30)])
def test_a_deserted_game_is_abandoned_with_no_result(scene, clock, ann, bo, private, days):
    table = scene(ann, bo, private=private)
    table.start()
    rolled = table.act().roll
    table.disconnect(ann, bo)
    tidy_after(clock, days=days, minutes=-1)
    assert table.view.status == "playing"
    tidy_after(clock, days=days, minutes=1)
    record = ann.call("get", f"games/{Game.objects.get().key}")
    assert record["turns"] == [
        {"action": "abandoned", "seat": None, "roll": rolled, "origin": None}
    ]
    assert (record["status"], [seat["place"] for seat in record["seats"]]) == ("over", [None, None])


def test_guests_who_left_nothing_go_and_finished_games_stay(scene, clock, ann, bo):
    players = {ann.id, bo.id}
    table = scene(ann, bo)
    table.finish()
    table.disconnect(ann, bo)
    Guest("Passer-by")
    tidy_after(clock, days=300)
    assert Player.objects.count() == 3
    tidy_after(clock, days=367)
    assert set(Player.objects.values_list("pk", flat=True)) == players
    assert (Game.objects.count(), Table.objects.count(), Session.objects.count()) == (1, 0, 0)


def test_chat_goes_after_thirty_days_unless_it_was_reported(scene, clock, ann, bo):
    table = scene(ann, bo)
    chat.say(table.code, bo.who, "rude", None)
    reports.report(ann.player, bo.player, reports.Complaint("abuse", table=table.code))
    tidy_after(clock, days=29)
    assert ChatLine.objects.exists()
    tidy_after(clock, days=31)
    assert not ChatLine.objects.exists()
    assert ReportedLine.objects.get().text == "rude"
