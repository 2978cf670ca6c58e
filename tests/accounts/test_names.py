import pytest
from hypothesis import given
from hypothesis import strategies as st

from accounts import names
from tests.guests import Guest
from wire.refusals import Refusal


@pytest.mark.parametrize(
    "name", ["Åse", "Zoë O'Neil", "李", "प्रिया", "محمد", "<b>Bo</b>", "x" * 24, "🎲", "می‌خواهم"]
)
def test_names_in_any_script_are_kept_as_typed(name):
    assert names.clean(name) == name


@pytest.mark.parametrize("emoji", ["❤\ufe0f", "👩🏽\u200d💻", "🏳\ufe0f\u200d🌈", "🇳🇴☀\ufe0f"])
def test_an_emoji_stays_whole_but_its_marks_make_no_new_name(emoji):
    assert names.clean(f" Bo {emoji}") == f"Bo {emoji}"
    assert names.key(emoji) == names.key(emoji.replace("\ufe0f", "").replace("\u200d", ""))


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann \t Lee\n", "Ann Lee"),
        ("\u200fمحمد\u200e", "محمد"),
        ("\u202eAnn", "Ann"),
        ("A\u030ase", "Åse"),
        ("Ｂｏ", "Bo"),
        ("Bo\ufe0f 🎲\u200d", "Bo 🎲"),
        ("A\u200dnn", "Ann"),
    ],
)
def test_what_keyboards_add_is_dropped(typed, name):
    assert names.clean(typed) == name


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "can be seen"),
        ("   ", "can be seen"),
        ("\u200b\u200d", "can be seen"),
        ("\u2800\u3164", "can be seen"),
        ("\u0301", "can be seen"),
        ("\u00b4", "can be seen"),
        ("x" * 25, "at most 24"),
        ("x" * 500, "at most 24"),
        ("a\x00b", "can't be used"),
    ],
)
def test_a_refusal_names_the_cause(typed, cause):
    with pytest.raises(Refusal) as refused:
        names.clean(typed)
    assert refused.value.code == "bad_name"
    assert cause in refused.value.message


@given(st.text(max_size=30) | st.text("a ❤👩🈁\ufe0f\u200b\u200d", max_size=12))
def test_any_text_is_refused_or_becomes_a_name_that_stays_the_same(typed):
    try:
        name = names.clean(typed)
    except Refusal:
        return
    assert 1 <= len(name) <= 24
    assert names.clean(name) == name


def test_a_guest_cannot_take_a_members_name_in_any_spelling(sign_up):
    sign_up(Guest(), "Åse Berg")
    for typed in ("Åse Berg", " åse  BERG", "A\u030ase\u200b Berg", "Åse Berg\u2800"):
        assert Guest().refusal("post", "me", name=typed) == "name_taken"


def test_a_refused_name_makes_no_player(db):
    visitor = Guest()
    assert visitor.refusal("post", "me", name=" ") == "bad_name"
    assert visitor.me is None


def test_a_member_who_renames_signs_in_with_the_new_name(sign_up):
    member = Guest()
    sign_up(member, "Ann")
    member.call("post", "me", name="Anne")
    assert member.player.user.username == "Anne"
    assert Guest("Ann").me["name"] == "Ann"
