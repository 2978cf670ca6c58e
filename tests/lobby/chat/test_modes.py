import pytest

from lobby import chat
from lobby.chat import reactions
from lobby.models import Table
from tests.own_site import choose
from wire.refusals import Refusal

OUTCOMES = {
    "text": [None, None, None],
    "phrases": ["phrases_only", None, None],
    "off": ["chat_off"] * 3,
}


def outcome(speak, *arguments):
    try:
        return speak(*arguments)
    except Refusal as refusal:
        return refusal.code


@pytest.mark.parametrize(
    ("site", "own", "public_phrases", "expected"),
    [
        ("text", "text", False, "text"),
        ("phrases", "text", False, "phrases"),
        ("off", "phrases", False, "off"),
        ("phrases", "off", False, "off"),
        ("text", "text", True, "phrases"),
        ("off", "text", True, "off"),
    ],
)
def test_the_strictest_mode_wins(scene, ann, bo, settings, site, own, public_phrases, expected):
    table = scene(ann, bo)
    Table.objects.update(chat=own)
    choose(chat=site)
    settings.LUDO_PHRASES_ONLY = public_phrases
    assert table.frame["chat"] == expected
    assert [
        outcome(chat.say, table.code, ann.who, "hello", None),
        outcome(chat.say, table.code, ann.who, None, chat.phrases()[0]["key"]),
        outcome(reactions.react, table.code, ann.who, "clap"),
    ] == OUTCOMES[expected]
