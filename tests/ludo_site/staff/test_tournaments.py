from datetime import timedelta

from django.contrib.admin.models import LogEntry

from tests.guests import Guest

LIST = "/admin/lobby/tournament/"


def test_the_staff_find_list_rename_and_end_anyones_tournament(cup, staff, clock, committing):
    cup = cup(minutes=5)
    page = f"{LIST}{cup.row.pk}/"
    assert page in staff.get("/admin/").text
    for words in (cup.code.lower(), "5b", "teacher", "Cy"):
        assert page in staff.get(LIST, {"q": words}).text
    assert page not in staff.get(LIST, {"q": "nobody"}).text

    def list_for(hours):
        starts = clock.datetime() + timedelta(hours=hours)
        return staff.post(f"{page}list/", {"starts": f"{starts:%Y-%m-%dT%H:%M}"})

    assert "within the next 30 days" in list_for(-1).text
    list_for(1)
    staff.post(f"{page}rename/", {"name": "Open"})
    assert [each["name"] for each in Guest().call("get", "tournaments")["listed"]] == ["Open"]
    cup.wait(3600)
    cup.tables[0].arrive()
    staff.post(f"{page}unlist/")
    assert not cup.row.listed
    with committing():
        staff.post(f"{page}end/")
    assert (cup.row.status, sum(cup.points.values())) == ("over", 12)
    assert "6 points" in staff.get(f"{page}change/").text
    assert page not in staff.get("/admin/").text.split('id="to-do"')[0]
    assert LogEntry.objects.count() == 4
