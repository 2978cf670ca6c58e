from accounts import gates
from tests.guests import Guest


def texts():
    """What a visitor with no name gets, with a page and by asking."""
    notices = Guest().get("/faq/").context["boot"]["notices"]
    assert Guest().call("get", "notices") == {"notices": notices}
    return [notice["text"] for notice in notices]


def test_a_notice_reaches_later_visitors_until_it_expires(staff, clock):
    gates.set_closed("site", True)
    staff.post("/admin/notice/", {"text": "Back at noon", "hours": "1"})
    clock.now += 3599
    assert texts() == ["Back at noon"]
    assert "1 notice showing" in staff.get("/admin/").text
    clock.now += 1
    assert texts() == []


def test_the_newest_three_show_and_none_twice(staff, clock):
    for text in "abcdc":
        staff.post("/admin/notice/", {"text": text})
    assert texts() == ["b", "d", "c"]
