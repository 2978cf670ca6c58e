import pytest

PASSWORD = "correct horse battery"


@pytest.fixture
def sign_up(db):
    def sign_up(client, name, email="", **extra):
        fields = {"username": name, "email": email, "password1": PASSWORD, "password2": PASSWORD}
        return client.post("/accounts/signup/", fields, **extra)

    return sign_up


def sign_in(client, login, password=PASSWORD, **fields):
    return client.post("/accounts/login/", {"login": login, "password": password, **fields})


def sign_in_beside_a_socket(visit, name, forms_at, page_at):
    """A seated guest signs in, while their page does what `session_expired` tells it to."""
    member = visit(at=forms_at)
    member.submit("/accounts/signup/", username=name, password1=PASSWORD, password2=PASSWORD)
    guest, page = visit("Guest", at=forms_at), visit(at=page_at)
    code = guest.open_table(private=True)
    page.http.cookies = guest.http.cookies  # httpx copies them
    socket = page.watch(code)

    guest.submit("/accounts/login/", login=name, password=PASSWORD)
    assert socket.next("error")["code"] == "session_expired"
    assert not page.request("GET", "me").headers.get_list("Set-Cookie")

    page.http.cookies = guest.http.cookies
    page.id = member.get("me")["player"]["id"]
    assert page.watch(code).seat["name"] == name
