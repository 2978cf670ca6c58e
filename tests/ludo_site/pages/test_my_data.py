from allauth.account.models import EmailAddress

from accounts.models import User
from tests.games.stored import Stored
from tests.guests import Guest


def test_the_download_lists_an_address_that_is_not_confirmed_yet(db):
    user, member = User.objects.create_user("Mo", "old@example.org"), Guest()
    EmailAddress.objects.create(user=user, email="old@example.org", verified=True, primary=True)
    EmailAddress.objects.create(user=user, email="new@example.org")
    member.force_login(user)
    assert member.get("/accounts/my-data.json").json()["account"]["email_addresses"] == [
        {"email": "old@example.org", "verified": True},
        {"email": "new@example.org", "verified": False},
    ]


def test_the_download_has_each_games_colour_and_rules_and_how_it_was_left(db):
    mo = Guest("Mo")
    Stored(mo, "easy", variant="german", house_rules=["two_pieces"]).change(
        0, colour="blue"
    ).resign(mo)
    (game,) = mo.get("/accounts/my-data.json").json()["games"]
    assert (game["colour"], game["house_rules"], game["out"]) == ("blue", ["two_pieces"], "resign")
