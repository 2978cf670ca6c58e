"""Accounts, the staff's above all, on a running server."""

from unittest import mock

PASSWORD = "correct horse battery"


def create_superuser(server, name="Boss"):
    with mock.patch.dict(server.environment, DJANGO_SUPERUSER_PASSWORD=PASSWORD):
        server.manage("createsuperuser", "--noinput", "--username", name, "--email", "")


def sign_up(visitor, name):
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    assert visitor.submit("/accounts/signup/", **form).is_redirect
    visitor.id = visitor.get("me")["player"]["id"]
    return visitor


def sign_in(visitor, name="Boss"):
    assert visitor.submit("/accounts/login/", login=name, password=PASSWORD).is_redirect
    visitor.id = visitor.get("me")["player"]["id"]
    return visitor


def act(staff, path, **fields):
    """Send one of the admin's forms, and return where it leads."""
    response = staff.submit(f"/admin/{path}/", **fields)
    assert response.is_redirect, response.text
    return response.headers["Location"]
