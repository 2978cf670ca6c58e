"""What every API route asks of a request."""

import pytest

from tests.guests import Guest


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Origin": "https://testserver"}, 200),
        ({"X-CSRFToken": ""}, 403),
        ({"Origin": "https://example.org"}, 403),
        ({"Origin": "null"}, 403),
        ({"Referer": "https://example.org/"}, 403),
    ],
    ids=str,
)
def test_over_https_a_program_needs_only_the_csrf_token(db, headers, status):
    program = Guest(enforce_csrf_checks=True)
    token = program.get("/api/v1/me", secure=True).cookies["csrftoken"].value
    headers = {"X-CSRFToken": token, **headers}
    response = program.post(
        "/api/v1/me", {"name": "Bot"}, "application/json", secure=True, headers=headers
    )
    assert response.status_code == status


def test_a_wrong_method_has_its_own_code_since_bad_request_is_400(db):
    response = Guest().api("delete", "me")
    assert (response.status_code, response.json()["code"]) == (405, "wrong_method")
    assert response["Allow"] == "GET, POST"
