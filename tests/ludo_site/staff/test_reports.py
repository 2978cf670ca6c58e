"""A report outlives what its player does next, and never gives away who made it."""

import pytest

from accounts.members import membership
from lobby import chat
from lobby.models import Report, ReportedLine


@pytest.fixture
def report(scene, ann, bo):
    table = scene(ann, bo)
    chat.say(table.code, ann.who, "rude", None)
    chat.say(table.code, bo.who, "stop it", None)
    bo.call("post", f"players/{ann.id}/report", reason="name", table=table.code)
    return Report.objects.get()


def page_of(report):
    return f"/admin/lobby/report/{report.pk}/change/"


def test_a_report_keeps_the_name_as_it_was(staff, report, ann):
    ann.call("post", "me", name="Angel")
    assert "<bdi>Ann</bdi></a> (now <bdi>Angel</bdi>)" in staff.get(page_of(report)).text
    assert "<bdi>Ann</bdi>: name" in staff.get("/admin/").text


@pytest.mark.parametrize("in_bulk", [False, True])
def test_an_open_report_outlives_its_player_until_it_is_handled(staff, report, ann, in_bulk):
    membership.erase(ann.player)
    for page in ("/admin/", page_of(report)):
        shown = staff.get(page).text
        assert "<bdi>Ann</bdi></a> <bdi>rude</bdi>" in shown
        assert "(since deleted)" in shown
    fields = {"action": "mark_handled", "_selected_action": report.pk}
    staff.post("/admin/lobby/report/" + ("" if in_bulk else f"{report.pk}/handle/"), fields)
    assert (Report.objects.count(), ReportedLine.objects.count()) == (0, 0)
    assert "Ann" not in staff.get("/admin/admin/logentry/").text


def test_a_handled_report_goes_with_its_player(staff, report, ann):
    staff.post(f"/admin/lobby/report/{report.pk}/handle/")
    assert Report.objects.get().handled
    membership.erase(ann.player)
    assert (Report.objects.count(), ReportedLine.objects.count()) == (0, 0)


def test_a_deleted_reporter_leaves_the_report_without_their_name_or_chat(report, bo):
    membership.erase(bo.player)
    assert Report.objects.get().reporter is None
    assert [line.text for line in report.lines.all()] == ["rude"]


def test_a_download_is_the_same_whether_or_not_one_is_reported(report, ann, bo):
    made = bo.get("/accounts/my-data.json").json()["reports_made"]
    assert [(each["reason"], each.get("name")) for each in made] == [("name", None)]
    reported = ann.get("/accounts/my-data.json").json()
    report.delete()
    assert ann.get("/accounts/my-data.json").json() == reported


def test_one_of_the_staff_does_not_see_a_report_about_themselves(staff, boss, bo):
    bo.call("post", f"players/{staff.id}/report", reason="abuse")
    report = Report.objects.get()
    for page in ("/admin/", "/admin/lobby/report/", page_of(report)):
        assert "<bdi>Bo</bdi>" in boss.get(page).text
        assert "<bdi>Bo</bdi>" not in staff.get(page, follow=True).text
    assert staff.post(f"/admin/lobby/report/{report.pk}/handle/").status_code == 404
