from allauth.account.models import EmailAddress

from accounts.models import User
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
