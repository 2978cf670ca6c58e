import re
from collections import Counter
from datetime import date, timedelta

import msgspec
import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import Player
from games import verify
from games.models import Game
from games.records import record
from games.rules import VARIANTS
from games.rules.options import player_counts
from lobby import chat
from lobby.models import Online, Report, Table
from ludo_site.models import Tally, UncountedGame
from ludo_site.staff.overview import charts, filling, tally
from tests.games.stored import Stored
from tests.guests import Guest
from tests.staff import PASSWORD


@pytest.fixture(autouse=True)
def _nothing_left_to_count(db):
    tally.catch_up()
    Tally.objects.all().delete()


def totals(staff):
    tally.catch_up()
    daily = staff.get("/admin/").context["daily"]
    return {name: total for chart in daily for name, total in chart.totals.items() if total}


def rolls_in_records():
    return Counter(
        t["roll"] for g in Game.objects.all() for t in record.of(g)["turns"] if t["roll"]
    )


def test_now_counts_and_links_what_can_be_watched(staff, scene, ann, bo):
    running = scene(ann, bo)
    running.start()
    waiting = Guest("Cy").open_table()
    Online.objects.bulk_create(Online(player=ann.player, process=name) for name in "ab")
    response = staff.get("/admin/")
    assert [response.context[part]["count"] for part in ("online", "waiting", "running")] == [1] * 3
    assert response.text.count(f'"/t/{running.code}/?watch"') == 2
    assert f'"/t/{waiting}/?watch"' in response.text
    assert "Channel layer (in memory) answers" in response.text


def test_an_open_report_shows_the_end_of_its_chat_in_order(staff, scene, ann, bo, settings):
    settings.LUDO_RATE_LIMITS = False
    table, who = scene(ann, bo), ann.who
    for number in range(14):
        chat.say(table.code, who, f"line {number}", None)
    bo.call("post", f"players/{ann.id}/report", reason="spam")
    for page, first in (("", 2), (f"lobby/report/{Report.objects.get().pk}/change/", 0)):
        shown = re.findall(r"<bdi>line (\d+)", staff.get(f"/admin/{page}").text)
        assert shown == [str(number) for number in range(first, 14)]


def test_a_channel_layer_that_fails_is_shown(staff, monkeypatch):
    async def refuse(*args):
        raise ConnectionError

    monkeypatch.setattr("channels.layers.InMemoryChannelLayer.group_send", refuse)
    assert "Channel layer (in memory) does not answer" in staff.get("/admin/").text


def test_each_game_and_each_roll_is_counted_once(staff, scene, ann, bo):
    table = scene(ann, bo, turn_seconds=None)
    table.start()
    for _ in range(40):
        table.act()
    assert totals(staff) == {}
    table.send(ann, "resign")
    closed = scene(ann, bo, variant="twist5")
    closed.start()
    staff.post(f"/admin/lobby/table/{Table.objects.get(code=closed.code).pk}/close/")
    for _ in range(2):
        assert totals(staff) == {"Classic": 1, "Twist 5×5": 1, "Finished": 1, "Abandoned": 1}
    die = staff.get("/admin/").context["dice"][0]
    assert Counter({each.face: each.rolled for each in die.faces}) == rolls_in_records()
    assert not UncountedGame.objects.exists()


def test_a_game_stopped_early_is_counted_apart_and_every_die_together(staff, ann, bo):
    Stored(ann, bo, variant="german").play(30).call()
    Stored(ann, bo, variant="popular6").play(30).resign(bo)
    counted = {"German": 1, "Popular for six": 1, "Stopped early": 1, "Finished": 1}
    assert totals(staff) == counted
    die = staff.get("/admin/").context["dice"][0]
    assert Counter({each.face: each.rolled for each in die.faces}) == rolls_in_records()


def test_sign_ups_and_disconnects_mid_game_are_counted(staff, scene, ann, bo, committing):
    with committing():
        table = scene(ann, bo)
        table.disconnect(ann)  # in the waiting room
        table.connect(ann)
        table.start()
        table.disconnect(bo)
        ann.post(
            "/accounts/signup/", {"username": "Ann", "password1": PASSWORD, "password2": PASSWORD}
        )
    assert totals(staff) == {"New members": 1, "Players gone offline mid-game": 1}


def test_the_charts_hold_thirty_days_drawn_to_scale():
    today = date(2030, 3, 1)
    ago = {back: today - timedelta(back) for back in (29, 30)}
    counts = {(today, "classic"): 20, (today, "twist7"): 10, (ago[29], "classic"): 4}
    tally.add(Counter({**counts, (ago[30], "classic"): 999}))
    games = charts.up_to(today)[0][0]
    assert (len(games.rows), games.top, games.totals["Classic"]) == (30, 40, 24)
    assert [(bar.title, round(bar.x), bar.y, bar.height) for bar in games.bars] == [
        ("31 Jan, Classic: 4", 0, 90, 10),
        ("1 Mar, Classic: 20", 97, 50, 50),
        ("1 Mar, Twist 7×7: 10", 97, 25, 25),
    ]


def test_real_shells_are_held_against_their_own_odds():
    today = timezone.now().date()
    tally.add(Counter({(today, f"{tally.dice_of('twist7', ['real_shells'])} 2"): 160}))
    _, even, real = charts.up_to(today)[1]
    assert even.rolls == 0
    assert {each.face: each.expected for each in real.faces} == {1: 40, 2: 60, 3: 40, 4: 10, 8: 10}


def test_the_dashboard_reads_no_games_and_no_more_queries_as_lists_grow(staff, scene):
    def queries(number):
        one, other = Guest(f"A{number}"), Guest(f"B{number}")
        scene(one, other).start()
        one.open_table()
        one.call("post", f"players/{other.id}/report", reason="spam")
        Online.objects.create(player=one.player, process="a")
        staff.get("/admin/")
        with CaptureQueriesContext(connection) as captured:
            staff.get("/admin/")
        assert not any('"games_' in query["sql"] for query in captured)
        return len(captured)

    assert len({queries(number) for number in range(2)}) == 1


@pytest.mark.parametrize("rules", filling.RULES, ids=str)
def test_fill_plays_each_of_its_games_with_every_seat_taken(db, monkeypatch, rules):
    monkeypatch.setattr(filling, "RULES", [rules])
    monkeypatch.setattr(filling, "player_counts", lambda *rules: player_counts(*rules)[-1:])
    assert list(filling.fill(games=1, with_moves=1)) == [1]
    game = Game.objects.get()
    assert game.participants.count() == VARIANTS[game.variant].board.seats
    verify.verify(msgspec.convert(record.of(game), verify.Record))


def test_fill_stores_games_whose_records_hold_and_spares_a_used_database(
    staff, monkeypatch, tmp_path
):
    monkeypatch.setattr(filling, "PLAYED", 3)
    monkeypatch.setattr("ludo_site.hosting.prepare.migrate", lambda: None)
    call_command("fill", games=7)
    counted = totals(staff)
    assert counted.get("Finished", 0) + counted.get("Abandoned", 0) == Game.objects.count() == 7
    assert sum(die.rolls for die in staff.get("/admin/").context["dice"]) == (
        rolls_in_records().total()
    )
    saved = tmp_path / "record.json"
    saved.write_bytes(staff.get(f"/api/v1/games/{Game.objects.last().key}").content)
    verify.verify(verify.read(saved))
    before = Player.objects.count()
    with pytest.raises(CommandError, match="has players or games"):
        call_command("fill", games=1)
    assert Player.objects.count() == before
