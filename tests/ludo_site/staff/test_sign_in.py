import time

from allauth.mfa.models import Authenticator
from allauth.mfa.totp.internal import auth as totp

from accounts.models import User
from ludo_site.staff import first_account
from tests.guests import Guest
from tests.staff import PASSWORD


def sign_in(client, password=PASSWORD):
    door = client.get("/admin/games/game/", follow=True).redirect_chain[-1][0]
    assert door.startswith("/accounts/login/")
    return client.post(door, {"login": "sam", "password": password}, follow=True)


def test_staff_sign_in_through_allauth_and_arrive_where_they_were_heading(staff):
    assert sign_in(Guest()).request["PATH_INFO"] == "/admin/games/game/"


def test_guessing_a_staff_password_is_limited(staff):
    client = Guest()
    for _ in range(10):
        sign_in(client, "wrong")
    assert b"Too many failed" in sign_in(client).content
    assert client.get("/admin/").status_code == 302


def test_with_totp_the_password_is_not_enough(staff):
    secret, client = totp.generate_totp_secret(), Guest()
    totp.TOTP.activate(staff.user, secret)
    second_step = sign_in(client).request["PATH_INFO"]
    assert client.get("/admin/").status_code == 302
    for _ in range(2):  # The code may run out on its way.
        code = totp.format_hotp_value(totp.hotp_value(secret, int(time.time()) // 30))
        client.post(second_step, {"code": code})
    assert client.get("/admin/").status_code == 200


def test_the_admins_own_form_signs_nobody_in(staff, boss):
    for client, stays in ((Guest(), None), (staff, staff.me)):
        client.post("/admin/login/", {"username": "Boss", "password": PASSWORD})
        assert client.me == stays


def test_the_way_in_leads_to_no_other_site(staff):
    assert staff.get("/admin/login/?next=https://example.org/").url == "/admin/"


def test_totp_secrets_are_not_in_the_admin(boss):
    assert boss.get("/admin/mfa/authenticator/").status_code == 404


def test_a_member_who_lost_their_authenticator_can_be_helped(staff, member):
    mo = member("Mo")
    totp.TOTP.activate(mo.user, totp.generate_totp_secret())
    staff.post(f"/admin/accounts/player/{mo.id}/one-step/")
    assert not Authenticator.objects.exists()


def test_the_reminder_lasts_until_there_is_a_staff_account(member):
    member("Mo")
    assert "ludo createsuperuser" in first_account.reminder()
    User.objects.update(is_staff=True)
    assert first_account.reminder() == ""
