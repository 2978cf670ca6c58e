import pytest

from lobby import chat
from lobby.models import Report
from tests.guests import Guest
from wire.refusals import Refusal


@pytest.fixture
def three(visit):
    visitors = [visit("Ann"), visit("Bo"), visit("Cy")]
    code = visitors[0].open_table(private=True)
    return [visitor.sit(code) for visitor in visitors]


def history(socket):
    again = socket.visitor.watch(socket.state["code"])
    return [line["text"] for line in again.next("chat_history")["lines"]]


def test_a_line_reaches_the_table_as_typed_and_comes_back_after_a_reload(three):
    ann, bo, _cy = three
    text = "<b>مرحبا</b> https://example.org 👨‍👩‍👧"
    ann.send("chat", text=f"  {text}\n")
    line = bo.next("chat")
    assert (line["player"], line["name"], line["text"]) == (ann.visitor.id, "Ann", text)
    assert history(bo) == [text]


@pytest.mark.parametrize("kind", ["mute", "block"])
def test_the_server_withholds_a_muted_players_lines_from_that_moment(three, kind):
    ann, bo, cy = three
    ann.send("chat", text="before")
    bo.next("chat")
    bo.visitor.call("PUT", f"players/{ann.visitor.id}/{kind}")
    ann.send("chat", text="after")
    cy.next("chat", lambda line: line["text"] == "after")
    cy.send("chat", text="from Cy")
    assert bo.next("chat")["text"] == "from Cy"
    assert history(bo) == ["from Cy"]
    assert history(cy) == ["before", "after", "from Cy"]


def test_a_watcher_gets_no_chat(three, visit):
    ann, bo, _cy = three
    watcher = visit("Watcher").watch(ann.state["code"])
    ann.send("chat", text="private")
    bo.next("chat")
    watcher.sync()
    assert {frame["type"] for frame in watcher.frames} == {"state", "pong"}


def test_each_reader_gets_a_phrase_in_their_own_language(three, visit):
    ann, bo, _cy = three
    german = visit("Dirk", Accept_Language="de").sit(ann.state["code"])
    ann.send("chat", phrase="thanks")
    assert (bo.next("chat")["text"], german.next("chat")["text"]) == ("Thanks!", "Danke!")
    assert german.refusal("chat", text="") == "bad_request"
    assert german.frames[-1]["message"] != "Write something first."
    assert ann.refusal("chat", text="") == "bad_request"
    assert ann.frames[-1]["message"] == "Write something first."


def refusal(table, guest, text=None, phrase=None):
    with pytest.raises(Refusal) as refused:
        chat.say(table.code, guest.who, text, phrase)
    return refused.value.code


def test_a_line_has_up_to_300_characters(scene, ann, bo):
    table = scene(ann, bo)
    chat.say(table.code, ann.who, "é" * 300, None)
    assert refusal(table, ann, "é" * 301) == "too_large"
    assert refusal(table, ann, " \u200b") == refusal(table, ann, phrase="nope") == "bad_request"


def test_a_flood_is_too_fast(scene, ann, bo):
    table = scene(ann, bo)
    for _ in range(chat.LINES.count):
        chat.say(table.code, ann.who, "again", None)
    assert refusal(table, ann, "again") == "too_fast"
    chat.say(table.code, bo.who, "my turn", None)


def test_the_operator_can_restrict_public_tables_to_the_phrases(scene, settings, ann, bo):
    settings.LUDO_PHRASES_ONLY = True
    public, private = scene(ann, bo), scene(ann, bo, private=True)
    assert refusal(public, ann, "hello") == "phrases_only"
    chat.say(public.code, ann.who, None, "hello")
    chat.say(private.code, ann.who, "hello", None)


def test_a_report_carries_the_chat_of_a_table_where_the_reporter_sat(scene, ann, bo, cy):
    table = scene(ann, bo)
    chat.say(table.code, bo.who, "rude", None)
    chat.say(table.code, ann.who, None, "bye")
    for reporter, code in ((ann, table.code), (ann, None), (cy, table.code)):
        reporter.call("post", f"players/{bo.id}/report", reason="abuse", table=code)
    attached = [[line.text for line in r.lines.all()] for r in Report.objects.order_by("pk")]
    assert attached == [["rude", "Bye!"], ["rude", "Bye!"], []]


@pytest.mark.django_db
def test_a_host_without_a_name_needs_one_to_talk_to_company(scene):
    host = Guest()
    host.open_table(players=2, computers=["easy"])  # makes a player with no name
    table = scene(host, computers=["easy"])
    table.send(host, "options", variant="classic", players=3, turn_seconds=None, house_rules=[])
    table.join(Guest("Bo"))
    with pytest.raises(Refusal) as refused:
        chat.say(table.code, host.who, "hello", None)
    assert refused.value.code == "name_required"
