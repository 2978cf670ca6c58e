"""Entering a beta code."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection
from django.utils import timezone

from accounts import sockets
from accounts.beta import codes, redeeming
from accounts.models import Admission, BetaCode, Player
from tests.guests import Guest
from tests.staff import PASSWORD
from wire.codes import ALPHABET
from wire.refusals import Refusal

SCHOOL = "192.0.2.1"


def newcomer():
    session = SessionStore()
    session.create()
    return session


def enter(session, typed, address=SCHOOL):
    """Nothing if the code lets them in, else the refusal."""
    try:
        redeeming.admit(session.session_key, address, str(typed))
    except Refusal as refusal:
        return refusal
    return None


@pytest.mark.parametrize(
    "typed",
    [
        "K7M2-QP34-ACDE",
        "k7m2 qp34 acde ",
        "k7m2qp34acde\n",
        "Ｋ７Ｍ２－ＱＰ３４－ＡＣＤＥ",
        "K٧M٢-QP٣٤-ACDE",
        "\u200fK7M2–QP34\u00a0ACDE\u200b",
        "https://ludo.example/beta/?code=K7M2-QP34-ACDE&next=/t/ABCDEF/",
        "Try it: https://ludo.example/beta/?code=k7m2-qp34-acde.",
        "Your code is K7M2-QP34-ACDE, have fun",
    ],
)
def test_a_code_works_as_people_type_it(db, typed):
    BetaCode.objects.create(code="K7M2QP34ACDE", gates=["site"])
    session = newcomer()
    assert enter(session, typed) is None
    assert sockets.identify(session.session_key).admitted == {"site"}


def test_codes_are_long_and_have_no_look_alikes(db):
    made = {code.code for code in codes.make(200)}
    assert len(made) == 200
    assert set("".join(made)) == set(ALPHABET)
    assert set(ALPHABET).isdisjoint("0O1IL5S")
    assert len(ALPHABET) ** min(map(len, made)) > 2**55


def test_wrong_expired_used_up_and_revoked_codes_each_have_their_message(db):
    spent, revoked = codes.make(2)
    [expired] = codes.make(expires=timezone.now() - timedelta(seconds=1))
    enter(newcomer(), spent)
    codes.revoke(BetaCode.objects.filter(pk=revoked.pk))
    session = newcomer()
    for typed, word in (("\0", "know"), (expired, "expired"), (spent, "used"), (revoked, "withdr")):
        refusal = enter(session, typed)
        assert (refusal.code, word in refusal.message) == ("bad_code", True)
    assert sockets.identify(session.session_key).player is None


def test_entering_it_again_uses_nothing_up_even_once_it_has_expired(db):
    [code], session = codes.make(uses=2), newcomer()
    assert [enter(session, code) for _ in range(2)] == [None, None]
    BetaCode.objects.update(expires=timezone.now())
    assert enter(session, code) is None
    assert BetaCode.objects.get().used == 1


def test_the_link_spends_nothing(db):
    [code] = codes.make()
    assert f'value="{code}"' in Guest().get(codes.path(code.code)).text
    assert (BetaCode.objects.get().used, Player.objects.count()) == (0, 0)


def race(sessions, code):
    start = threading.Barrier(len(sessions))

    def run(session):
        start.wait()
        try:
            return enter(session, code)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(sessions)) as threads:
        return list(threads.map(run, sessions))


def test_a_race_for_the_last_use_admits_one_and_two_tabs_spend_one(transactional_db):
    [last], [roomy] = codes.make(), codes.make(uses=9)
    assert race([newcomer() for _ in range(8)], last).count(None) == 1
    assert race([newcomer()] * 4, roomy) == [None] * 4
    assert [code.used for code in BetaCode.objects.all()] == [1, 1]
    assert Admission.objects.count() == Player.objects.count() == 2


def test_signing_up_carries_the_admission_to_other_devices(db):
    phone, laptop = Guest("Mo"), Guest()
    enter(phone.session, codes.make()[0])
    phone.post(
        "/accounts/signup/", {"username": "Mo", "password1": PASSWORD, "password2": PASSWORD}
    )
    laptop.post("/accounts/login/", {"login": "Mo", "password": PASSWORD})
    assert laptop.who.admitted


def test_a_class_of_forty_gets_in_from_one_address_with_slips_and_one_joker(db):
    [code], joker = codes.make(uses=40), newcomer()
    assert [enter(joker, "guess").code for _ in range(200)].count("bad_code") == 10
    for _ in range(40):
        pupil = newcomer()
        assert [enter(pupil, "slip").code for _ in range(3)] == ["bad_code"] * 3
        assert enter(pupil, code) is None


def test_new_sessions_buy_no_more_guesses(db):
    [code] = codes.make()
    for _ in range(redeeming.WRONG_AT_ADDRESS.count // 10):
        session = newcomer()
        assert {enter(session, "guess").code for _ in range(10)} == {"bad_code"}
    assert enter(newcomer(), code).code == "too_fast"
    assert enter(newcomer(), code, "192.0.2.2") is None
