import pytest

PASSWORD = "correct horse battery"


@pytest.fixture
def sign_up(db):
    def sign_up(client, name, email="", **extra):
        fields = {"username": name, "email": email, "password1": PASSWORD, "password2": PASSWORD}
        return client.post("/accounts/signup/", fields, **extra)

    return sign_up
