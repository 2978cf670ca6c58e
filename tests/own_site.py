"""Making the host's choices, in this process or on a running server's admin page."""

import re

from accounts import own_site

PAGE = "/admin/site/"
USUAL = {
    "logo": "die",
    "accent": "#5d35c4",
    "games": ["classic", "popular", "german", "twist5", "twist7"],
    "default_game": "classic",
    "chat": "text",
    "sign_up": "on",
}


def choose(**choices):
    own_site.save(**choices)
    own_site.read()  # A test's transaction never commits.


def filled_in(page, **fields):
    """The form as a browser would send it, with these fields changed from the usual."""
    version = re.search(r'name="version"(?: value="(\w+)")?', page)[1] or ""
    return {name: value for name, value in {**USUAL, "version": version, **fields}.items() if value}


def save(staff, **fields):
    """`staff` is a protocol client that is signed in."""
    response = staff.submit(PAGE, **filled_in(staff.http.get(PAGE).text, **fields))
    assert response.status_code == 302, response.text
