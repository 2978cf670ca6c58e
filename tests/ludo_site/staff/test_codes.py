"""Codes and gates, from the admin and from `ludo beta`."""

import csv
import io
import re

import pytest
from django.contrib.admin.models import LogEntry
from django.core.management import CommandError, call_command

from accounts import gates
from accounts.beta import codes, redeeming
from accounts.models import BetaCode
from tests.guests import Guest
from tests.servers import Server

CODES = "/admin/accounts/betacode/"
BATCH = {"purpose": "Klasse Å", "count": 3, "uses": 2, "gates": ["site", "twist"]}


def beta(*arguments):
    printed = io.StringIO()
    call_command("beta", *arguments, stdout=printed)
    return printed.getvalue()


def rows(sheet):
    assert sheet.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(sheet[1:], newline="")))


def use(guest, code):
    redeeming.admit(guest.session.session_key, "127.0.0.1", str(code))


def test_a_batch_is_made_shown_logged_and_exported_with_who_used_each(staff, ann):
    codes.make(label="older")
    listed = staff.post(f"{CODES}add/", {**BATCH, "expires": "2999-01-02T03:04"}, follow=True)
    made = list(listed.context["cl"].result_list)
    assert len(made) == LogEntry.objects.count() == 3
    use(ann, made[-1])
    assert "Ann" in staff.get(f"{CODES}{made[-1].pk}/change/").text
    sheet = rows(
        staff.get(re.search(rf'"({CODES}csv/.*?)"', listed.text)[1].replace("&amp;", "&")).text
    )
    assert len(sheet) == 3
    assert sheet[0] == {
        "code": str(made[-1]),
        "link": f"http://testserver/beta/?code={made[-1]}",
        "label": "Klasse Å",
        "gates": "site twist",
        "uses": "2",
        "used": "1",
        "expires": "2999-01-02 03:04 UTC",
        "state": "valid",
        "used by": f"Ann #{ann.id}",
    }
    for typed, count in (("klasse å", 3), ("ANN", 1), (sheet[0]["link"], 1)):
        assert staff.get(CODES, {"q": typed}).context["cl"].result_count == count


@pytest.mark.parametrize(
    "wrong", [{"count": 0}, {"count": 1001}, {"uses": 0}, {"gates": []}, {"expires": "2001-01-01"}]
)
def test_a_batch_that_makes_no_sense_is_refused(staff, wrong):
    assert list(staff.post(f"{CODES}add/", BATCH | wrong).context["act"].errors) == list(wrong)
    assert not BetaCode.objects.exists()


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "a;=1+1", 'a;"=1', "＝1", " =1"])
def test_nothing_in_the_csv_is_a_formula(db, text):
    use(Guest(text), codes.make(label=text)[0])
    sheet = beta("list", "--csv")
    assert rows(sheet)[0]["label"].replace("'", "") == text
    for delimiter in ",;":
        for row in csv.reader(io.StringIO(sheet[1:]), delimiter=delimiter):
            assert not any(cell.lstrip(' "').startswith(tuple("=+-@＝")) for cell in row)


def test_changing_a_code_changes_what_its_holders_may_do(staff, ann):
    [code] = codes.make(uses=2)
    use(ann, code)
    use(Guest("Bo"), code)
    url = f"{CODES}{code.pk}/terms/"
    assert "used 2 times already" in staff.post(url, {"uses": 1, "gates": "site"}).text
    staff.post(url, {"uses": 5, "gates": "site"})
    assert ann.who.admitted == {"site"}
    assert LogEntry.objects.get().change_message == "Changed: Opens, Uses."


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("{}/revoke/", {}),
        ("", {"action": "revoke", "post": "yes"}),
        ("{}/delete/", {"post": "yes"}),
    ],
)
def test_revoking_or_deleting_a_code_shuts_out_its_holders(staff, ann, bo, path, fields):
    code, other = codes.make(2)
    use(ann, code)
    use(bo, other)
    staff.post(CODES + path.format(code.pk), {**fields, "_selected_action": code.pk})
    assert (bool(ann.who.admitted), bool(bo.who.admitted)) == (False, True)
    assert LogEntry.objects.get().object_repr == str(code)


@pytest.mark.parametrize(("across", "count"), [("0", 2), ("1", 60)])
def test_revoking_many_codes_asks_first(staff, ann, across, count):
    made = codes.make(60)
    use(ann, made[0])
    ticked = {"_selected_action": [code.pk for code in made[:2]], "select_across": across}
    question = staff.post(CODES, {"action": "revoke", "index": 0, **ticked}).text
    assert f"Revoke {count} codes?" in question
    assert "1 person has used them" in question
    assert not BetaCode.objects.filter(revoked=True).exists()
    answer = {}
    for name, value in re.findall(r'type="hidden" name="(.*?)" value="(.*?)"', question):
        answer.setdefault(name, []).append(value)
    staff.post(CODES, answer)
    assert BetaCode.objects.filter(revoked=True).count() == count


def test_gates_are_set_from_the_dashboard(staff):
    for _ in range(2):
        staff.post("/admin/gates/twist/close/")
    assert gates.closed() == {"twist"}
    assert "/admin/gates/twist/open/" in staff.get("/admin/").text
    staff.post("/admin/gates/twist/open/")
    assert (gates.closed(), LogEntry.objects.count()) == (set(), 2)
    assert staff.post("/admin/gates/chess/close/").status_code == 404


def test_the_command_makes_one_code_with_one_use_for_every_gate(db):
    assert beta("codes") == f"{BetaCode.objects.get(uses=1, expires=None)}\n"
    assert BetaCode.objects.get().gates == ["site", "classic", "twist", "popular", "german"]


def test_the_command_lists_and_revokes(ann):
    first, second, third = beta(
        "codes", "--count=3", "--game=Twist", "--label=Å", "--days=2"
    ).split()
    beta("codes", "--label=Åse")
    use(ann, first)
    assert ann.who.admitted == {"site", "twist"}
    assert re.match(rf"{first}  used up  1/1  site\+twist  until .* used by Ann", beta("list"))
    with pytest.raises(CommandError, match="No such code: nope"):
        beta("revoke", first, "nope")
    assert ann.who.admitted
    assert beta("revoke", *first.lower().split("-")) == f"{first}  revoked\n"
    assert beta("revoke", "--label", "å").split()[::2] == [first, second, third]
    assert [row["state"] for row in rows(beta("list", "--csv"))] == [*["revoked"] * 3, "valid"]


@pytest.mark.parametrize(
    "words", ["codes --count 0", "codes --uses x", "close chess", "revoke", "list --label none"]
)
def test_the_command_refuses_nonsense(db, words):
    with pytest.raises(CommandError):
        beta(*words.split())


def test_a_gate_can_be_closed_before_the_first_start(tmp_path):
    printed = Server(tmp_path / "new").manage("beta", "close", "site")
    assert printed == "site: closed\nclassic: open\ntwist: open\npopular: open\ngerman: open\n"
