from functools import partial

import pytest

from accounts.models import User
from tests.guests import Guest
from tests.lobby.conftest import ann, bo, clock, scene  # noqa: F401
from tests.lobby.tournaments.conftest import cup  # noqa: F401
from tests.staff import PASSWORD


@pytest.fixture
def member(db):
    def member(name, **flags):
        client = Guest()
        client.user = User.objects.create_user(name, password=PASSWORD, **flags)
        client.force_login(client.user)
        client.call("get", "me")
        return client

    return member


@pytest.fixture
def staff(member):
    return member("Sam", is_staff=True)


@pytest.fixture
def boss(member):
    return member("Boss", is_staff=True, is_superuser=True)


@pytest.fixture
def committing(django_capture_on_commit_callbacks):
    return partial(django_capture_on_commit_callbacks, execute=True)
