import re

import pytest
from django.contrib.admin.models import LogEntry

from accounts.members import membership
from accounts.models import Player, User
from games.models import Game
from lobby import chat
from lobby.models import Report, Table
from tests.guests import Guest
from wire.refusals import Refusal


def act(staff, player, what, **fields):
    return staff.post(f"/admin/accounts/player/{player.id}/{what}/", fields, follow=True)


def logged():
    entries = LogEntry.objects.order_by("pk")
    return [(str(e.user), e.object_repr, e.get_change_message()) for e in entries]


def found(staff, where, **query):
    return list(staff.get(f"/admin/{where}/", query).context["cl"].result_list)


def test_a_player_is_found_however_it_is_typed(staff, bo):
    ase = Guest("Åse").player
    for typed in ("åse", " ÅSE ", "A\u030ase", "ｓｅ", f"#{ase.pk}", ase.pk):
        assert found(staff, "accounts/player", q=typed) == [ase], typed


def test_tables_and_games_are_found_by_code_link_and_player(staff, scene, ann, bo):
    Guest("Cy").open_table()
    scene(Guest("Di"), Guest("Ed")).start()
    code = (playing := scene(ann, bo)).code
    playing.start()
    table = Table.objects.get(code=code)
    for typed in (code.lower(), f"https://ludo.example/t/{code}/", "ANN"):
        assert found(staff, "lobby/table", q=typed) == [table]
        assert found(staff, "games/game", q=typed) == [table.game]
    for typed in (table.game.key, f"https://ludo.example/games/{table.game.key}/"):
        assert found(staff, "games/game", q=typed) == [table.game]
    assert found(staff, "games/game", player=bo.id) == [table.game]


def test_a_players_page_offers_what_can_be_done(staff, boss, member, ann):
    def offered(viewer, player):
        page = viewer.get(f"/admin/accounts/player/{player.id}/change/").text
        return re.findall(r'<a class="pill.*?>(.*?)</a>', page)

    act(staff, ann, "silence", hours="1")
    assert offered(staff, ann) == ["Rename", "Silence", "Lift the silence", "Ban"]
    assert offered(boss, member("Mo"))[3:] == ["Make a password-reset link", "Add to the staff"]
    assert offered(staff, boss) == []


def test_a_rename_shows_at_the_table_and_is_logged(staff, scene, ann, bo):
    table = scene(ann, bo)
    act(staff, ann, "rename", name=" Anne ")
    assert table.seat(ann).name == "Anne"
    assert logged() == [("Sam", "Ann", "Renamed to Anne.")]


def test_a_refused_name_is_explained_and_not_logged(staff, ann):
    assert b"A member has that name" in act(staff, ann, "rename", name="SAM").content
    assert b"at most 24" in act(staff, ann, "rename", name="x" * 25).content
    assert (ann.me["name"], logged()) == ("Ann", [])


def test_a_ban_takes_the_seat_and_ends_when_its_time_is_up(staff, scene, ann, bo, monkeypatch):
    table = scene(ann, bo)
    table.start()
    act(staff, ann, "ban", hours="1", reason="spam")
    assert (table.view.status, table.view.head.last.reason) == ("over", "banned")
    assert ann.refusal("post", "tables") == "banned"
    assert ann.refusal("post", f"tables/{table.code}/join") == "banned"
    assert ann.refusal("post", f"players/{bo.id}/report", reason="spam") == "banned"
    assert re.fullmatch(r"Banned until .* UTC: spam", logged()[0][2])
    monkeypatch.setattr("accounts.identity.time.time", lambda: table.clock.now + 3601)
    assert ann.open_table()


def test_a_ban_for_good_lasts_until_it_is_lifted(staff, ann):
    assert b"banned for good" in act(staff, ann, "ban", hours="ever").content
    assert ann.refusal("post", "tables") == "banned"
    assert found(staff, "accounts/player", kind="banned") == [ann.player]
    act(staff, ann, "unban")
    assert ann.open_table()
    assert [entry[2] for entry in logged()] == ["Banned for good.", "Lifted the ban."]


def test_a_silenced_player_plays_but_does_not_chat(staff, scene, ann, bo):
    act(staff, ann, "silence", hours="24")
    table = scene(ann, bo)
    with pytest.raises(Refusal, match="silenced"):
        chat.say(table.code, ann.who, "hello", None)
    act(staff, ann, "unsilence")
    chat.say(table.code, ann.who, "hello", None)
    assert len(logged()) == 2


def test_a_guest_who_has_signed_in_is_dealt_with_as_the_member(staff, member, ann):
    guest = ann.player
    membership.merge(guest, member("Mo").player)
    assert b"has signed in as Mo" in act(staff, guest, "ban", hours="1").content
    assert not Player.objects.exclude(banned_until=None).exists()


def test_a_reset_link_works_once_with_no_mail_server(staff, member, mailoutbox):
    mo, browser = member("Mo"), Guest()
    link = act(staff, mo, "reset").context["link"]
    form = browser.get(link).url
    browser.post(form, {"password1": "a new long one", "password2": "a new long one"})
    assert User.objects.get(username="Mo").check_password("a new long one")
    assert b"has already been used" in Guest().get(link, follow=True).content
    assert (logged(), mailoutbox) == ([("Sam", "Mo", "Made a password-reset link.")], [])


def test_a_guest_has_no_password_to_reset(staff, ann):
    assert b"A guest has no account" in act(staff, ann, "reset").content


def test_only_a_superuser_acts_on_the_staff(staff, boss):
    for what in ("reset", "rename", "silence", "ban", "one-step", "dismiss"):
        assert b"Only a superuser" in act(staff, boss, what, name="X", hours="1").content, what
    assert logged() == []


def test_a_superuser_chooses_the_staff_and_cannot_lock_themselves_out(boss, staff, member):
    mo = member("Mo")
    act(staff, mo, "appoint")
    assert mo.get("/admin/").status_code == 302
    act(boss, mo, "appoint")
    assert mo.get("/admin/").status_code == 200
    act(boss, mo, "dismiss")
    assert mo.get("/admin/").status_code == 302
    act(boss, boss, "dismiss")
    act(boss, boss, "ban", hours="ever")
    assert [entry[2] for entry in logged()] == ["Added to the staff.", "Taken off the staff."]


def test_closing_a_table_abandons_its_game_and_then_shows_the_seed(staff, scene, ann, bo):
    table = scene(ann, bo)
    table.start()
    url = f"/admin/lobby/table/{Table.objects.get().pk}/close/"
    assert staff.post(url, follow=True).request["PATH_INFO"] == "/admin/lobby/table/"
    game = Game.objects.get()
    assert game.abandoned
    assert staff.post(url).status_code == 404
    assert logged() == [("Sam", table.code, "Closed the table.")]
    assert game.server_seed in staff.get(f"/admin/games/game/{game.pk}/change/").text


def test_a_notice_must_say_something_and_is_logged(staff):
    for text in ("", "\u200b", "x" * 501):
        assert staff.post("/admin/notice/", {"text": text}).context["act"].errors
    staff.post("/admin/notice/", {"text": "Back at\nnoon"})
    assert logged() == [("Sam", "Everyone online", "Sent a notice: Back at noon")]


def test_reports_are_handled_reopened_and_deleted(staff, ann, bo):
    bo.call("post", f"players/{ann.id}/report", reason="name")
    pk = Report.objects.get().pk
    for path, fields, still_open in (
        (f"{pk}/handle/", {}, 0),
        (f"{pk}/reopen/", {}, 1),
        ("", {"action": "mark_handled", "_selected_action": pk}, 0),
        (f"{pk}/delete/", {"post": "yes"}, 0),
    ):
        assert staff.post(f"/admin/lobby/report/{path}", fields).status_code == 302
        assert Report.objects.filter(handled=False).count() == still_open
    assert not Report.objects.exists()
    assert [entry[1] for entry in logged()] == [f"Report {pk}"] * 4


def test_the_log_forgets_a_deleted_players_names_and_outlives_its_author(staff, ann):
    act(staff, ann, "rename", name="Anne")
    membership.erase(ann.player)
    membership.erase(staff.player)
    assert logged() == [("Staff whose account is deleted", "Deleted player", "Renamed.")]


def test_the_log_links_only_to_what_is_still_there(staff, scene, ann, bo):
    scene(ann, bo)
    table = f"/admin/lobby/table/{Table.objects.get().pk}/"
    staff.post(f"{table}close/")
    act(staff, ann, "silence", hours="1")
    log = staff.get("/admin/admin/logentry/").text
    assert f"/admin/accounts/player/{ann.id}/change/" in log
    assert table not in log


def test_house_rules_are_listed_by_their_names(staff, scene, ann, bo):
    scene(ann, bo, variant="twist5", house_rules=["real_shells"]).start()
    for where in ("lobby/table", "games/game"):
        page = staff.get(f"/admin/{where}/").text
        assert ("Real shells" in page, "real_shells" in page) == (True, False)


@pytest.mark.parametrize(
    ("hours", "passed", "end"),
    [
        ("1", 90, "Time left: 59 minutes."),
        ("1", 3590, "Time left: 1 minute."),
        ("24", 0, "Time left: 1 day."),
        ("24", 1830, "Time left: 23 hours, 30 minutes."),
        ("168", 5400, "Time left: 6 days, 23 hours."),
        ("ever", 0, "This has no end date."),
    ],
)
def test_a_ban_and_a_silence_say_when_they_end(
    staff, scene, ann, bo, monkeypatch, hours, passed, end
):
    table = scene(ann, bo)
    act(staff, ann, "silence", hours=hours)
    act(staff, bo, "ban", hours=hours)
    monkeypatch.setattr("accounts.sanctions.time.time", lambda: table.clock.now + passed)
    with pytest.raises(Refusal) as silenced:
        chat.say(table.code, ann.who, "hello", None)
    assert silenced.value.message == f"The staff have switched chat off for you. {end}"
    refusal = bo.api("post", "tables").json()
    assert refusal["message"] == f"You have been banned from playing here. {end}"
    left = None if hours == "ever" else pytest.approx((int(hours) * 3600 - passed) * 1000, abs=1)
    assert refusal["ms_left"] == left
    assert end in bo.get(f"/t/{table.code}/").text
