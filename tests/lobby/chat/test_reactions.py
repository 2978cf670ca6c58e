import re
from dataclasses import replace
from time import time

import pytest

from lobby import chat
from lobby.chat import reactions
from tests.clients import start
from tests.servers import ROOT
from wire.refusals import Refusal


def test_the_table_and_its_watchers_see_a_reaction_unless_they_have_muted_the_sender(visit):
    ann, bo = start(visit("Ann"), visit("Bo"))
    code = ann.state["code"]
    watcher, muter, blocker = (visit(name).watch(code) for name in ("Cy", "Di", "Ed"))
    screen = visit().socket(f"tables/{code}/screen")
    screen.next("state")
    for socket, kind in ((muter, "mute"), (blocker, "block")):
        socket.visitor.call("PUT", f"players/{ann.visitor.id}/{kind}")
        socket.next("relations")

    ann.send("react", reaction="clap")
    clap = {"type": "reaction", "player": ann.visitor.id, "reaction": "clap"}
    assert [socket.next("reaction") for socket in (ann, bo, watcher, screen)] == [clap] * 4
    bo.send("react", reaction="cry")
    assert [socket.next("reaction")["reaction"] for socket in (muter, blocker)] == ["cry"] * 2


def refusal(table, who, reaction="laugh"):
    with pytest.raises(Refusal) as refused:
        reactions.react(table.code, who, reaction)
    return refused.value.code


def test_whoever_may_not_chat_may_not_react(scene, ann, bo, cy):
    table = scene(ann, bo)
    assert refusal(table, cy.who) == "not_seated"
    assert refusal(table, replace(ann.who, silenced_until=time() + 60)) == "silenced"
    assert refusal(table, ann.who, "<b>") == "bad_request"


def test_reactions_and_lines_share_one_rate(scene, ann, bo):
    table = scene(ann, bo)
    chat.say(table.code, ann.who, "ha", None)
    for _ in range(chat.LINES.count - 1):
        reactions.react(table.code, ann.who, "laugh")
    assert refusal(table, ann.who) == "too_fast"


def test_the_page_has_a_picture_for_each():
    script = (ROOT / "static/js/table/chat/reactions.js").read_text()
    assert tuple(re.findall(r'(\w+): "[^\x00-\x7f]"', script)) == reactions.REACTIONS
