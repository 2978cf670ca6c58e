from importlib import import_module

import pytest
from django.apps import apps
from hypothesis import given
from hypothesis import strategies as st

from accounts import lookalikes, names, players
from accounts.models import Player, User, name_fields
from lobby.models import Table
from tests.accounts.conftest import sign_in
from tests.guests import Guest
from wire.refusals import Refusal

KISS = "👩🏽\u200d❤\ufe0f\u200d💋\u200d👨🏿"
WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


@pytest.mark.parametrize(
    "name",
    [
        "Åse",
        "Zoë O'Neil",
        "李",
        "प्रिया",
        "محمد",
        "<b>Bo</b>",
        "x" * 24,
        "🎲",
        "می‌خواهم",
        "Mia 🩷",
        "سـامـي",
        "ジョン・スミス",
        "Gal·la",
        "क्\u200dष",
        "प्रि" * 24,
        KISS * 24,
    ],
)
def test_names_in_any_script_are_kept_as_typed(name):
    assert names.clean(name) == name


@pytest.mark.parametrize(
    "emoji", ["❤\ufe0f", "👩🏽\u200d💻", "🏳\ufe0f\u200d🌈", "🇳🇴☀\ufe0f", "1\ufe0f\u20e3", WALES]
)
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
        (KISS * 25, "at most 24"),
        ("ـــ", "can be seen"),
        ("a\x00b", "can't be used"),
        (KISS + "b\ue000", "Character 3 of that name (U+E000)"),
        ("a\u3164b", "Character 2"),
        ("a\ud800", "U+D800"),
        ("Bx" + "\u0301" * 30, "The character x\u0301"),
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
    assert 1 <= len(names.CHARACTER.findall(name)) <= 24
    assert len(name) <= names.MAX_CODE_POINTS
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


def test_a_member_who_renames_is_told_once_how_to_sign_in(sign_up):
    member = Guest()
    sign_up(member, "Ann")
    assert "sign in with that name" not in member.get("/").text
    page = member.post("/accounts/", {"name": "Anne"}, follow=True).text
    assert "Anne\u2069. From now on, sign in with that name" in page
    assert "sign in with that name" not in member.get("/").text


def test_a_member_renamed_while_away_gets_in_with_the_old_name_until_told(sign_up):
    sign_up(Guest(), "Rude")
    for name in ("Polite", "Kind"):
        players.rename(Player.objects.get(), name)
    member, later = Guest(), Guest()
    sign_in(member, "rude")
    assert "Kind\u2069. From now on" in member.get("/").text
    sign_in(later, "Rude")
    assert later.me is None


@pytest.mark.parametrize(
    ("member", "typed"),
    [
        ("Paula N", "PauIa N"),
        ("Paula N", "pauIa n"),
        ("Paula N", "P\u0430ula N"),
        ("Paula N", "P\u0410ULA N"),
        ("Paula N", "Pau1a N"),
        ("Ian", "lan"),
        ("Tom", "T0rn"),
        ("Zoë", "Z\u043e\u0451"),
        ("سامي", "سـامـي"),
    ],
)
def test_a_name_that_looks_like_a_members_is_taken(sign_up, member, typed):
    sign_up(Guest(), member)
    assert Guest().refusal("post", "me", name=typed) == "name_taken"
    assert "A member has that name" in sign_up(Guest(), typed).text


@pytest.mark.parametrize(
    "pair", ["Lia Ila", "Ian Lan", "Ali All", "Åse Ase", "José Jose", "Bjørn Bjorn", "Вера Vera"]
)
def test_names_that_a_reader_can_tell_apart_are_not_alike(pair):
    assert not lookalikes.look_alike(*pair.split())


def test_members_who_already_look_alike_keep_their_names_and_accounts(sign_up):
    sign_up(Guest(), "Paula")
    sign_up(Guest(), "Other")
    Player.objects.filter(name="Other").update(**name_fields("PauIa"))
    User.objects.filter(username="Other").update(username="PauIa")
    for name in ("Paula", "PauIa"):
        member = Guest()
        sign_in(member, name)
        assert member.me["name"] == member.call("post", "me", name=name)["player"]["name"] == name


def test_a_name_from_before_outlines_were_stored_is_protected_too(sign_up):
    sign_up(Guest(), "Paula")
    Player.objects.update(name_outline="")
    import_module("accounts.migrations.0004_outline_names").outline_names(apps, None)
    assert Guest().refusal("post", "me", name="PauIa") == "name_taken"


def test_the_longest_name_fits_wherever_names_are_stored(sign_up):
    longest, member = KISS * 24, Guest()
    sign_up(member, longest)
    assert member.me["name"] == longest
    member.call("patch", "me/settings", options={"local_names": [longest]})
    code = member.open_table(players=2, local_names=[KISS * 23 + "!"], own_name=longest)
    assert longest in Table.objects.get(code=code).seats.values_list("local_name", flat=True)
    assert member.call("post", "me", name="ΐ" * 24)["player"]["name"] == "ΐ" * 24
