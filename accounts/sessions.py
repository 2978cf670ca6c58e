"""Sessions, and a cookie that no late request can spoil.

Signing in, and changing the password, give the session a new key. Other tabs go on sending the
old one until that answer arrives, and a browser keeps whichever cookie reaches it last.
"""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions import middleware
from django.contrib.sessions.backends import db
from django.contrib.sessions.exceptions import SessionInterrupted
from django.contrib.sessions.models import Session
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from wire.refusals import Refusal

HANDOVER = timedelta(seconds=30)
"""How long an old key is known to have a successor. Pages give up on a request sooner."""
SPARE_COOKIE = "sessionid_spare"
SPARE_AGE = timedelta(minutes=10)


class SessionStore(db.SessionStore):
    renews_cookie = False
    """Send the cookie though the browser has it, so that it lasts longer."""
    has_new_owner = False
    """This request has made a guest or signed someone in."""

    def __init__(self, session_key: str | None = None) -> None:
        # PostgreSQL fails on a NUL, and every failure of the database restarts the turn timers.
        super().__init__(session_key if session_key and session_key.isalnum() else None)
        self._first_key = self.session_key

    def cycle_key(self) -> None:
        self.items()  # Loading forgets a key that is unknown or has expired.
        if self.session_key:
            marker = Session(_marker(self.session_key), self.encode({}), timezone.now() + HANDOVER)
            Session.objects.bulk_create([marker], ignore_conflicts=True)
        super().cycle_key()
        self.has_new_owner = True

    def is_live(self) -> bool:
        self.items()
        return self.session_key is not None

    def was_replaced(self) -> bool:
        """The key that this request came with has just given way to another."""
        if self._first_key is None or self.is_live():
            return False
        markers = Session.objects.filter(expire_date__gt=timezone.now())
        return markers.filter(pk=_marker(self._first_key)).exists()


def _marker(key: str) -> str:
    """A row that says only that the key was replaced. With its hyphen, no cookie can name it."""
    return f"was-{key}"


def read_all(keys: Iterable[str]) -> dict[str, dict[str, Any]]:
    """The contents of those sessions that are live, in one query."""
    wanted = [key for key in keys if key.isalnum()]
    live = Session.objects.filter(pk__in=wanted, expire_date__gt=timezone.now())
    decode = SessionStore().decode
    return {key: decode(data) for key, data in live.values_list("pk", "session_data")}


def expired() -> Refusal:
    return Refusal("session_expired", _("Your session has ended. Please reload the page."))


def of_request(request: HttpRequest) -> SessionStore:
    assert isinstance(request.session, SessionStore)
    return request.session


class SessionMiddleware(middleware.SessionMiddleware):
    """Never deletes the cookie, and sets it only when it is new or due for renewal.

    Even such an answer may be overtaken on its way by a sign-in. So a session with a new owner
    also goes into a spare cookie, which those answers don't touch and which puts the first right.
    """

    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        key, spare = map(request.COOKIES.get, (settings.SESSION_COOKIE_NAME, SPARE_COOKIE))
        if key and spare and key != spare and (session := SessionStore(spare)).is_live():
            session.modified = True
            request.session = session

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if not hasattr(request, "session"):
            return response
        session, name = of_request(request), settings.SESSION_COOKIE_NAME
        try:
            super().process_response(request, response)
        except SessionInterrupted:
            if session.exists(session.session_key or ""):  # Then it was the database that failed.
                raise
        if name not in response.cookies:
            return response
        key = response.cookies[name].value
        if not key or (key == request.COOKIES.get(name) and not session.renews_cookie):
            del response.cookies[name]
        elif session.has_new_owner:
            response.set_cookie(
                SPARE_COOKIE,
                key,
                max_age=SPARE_AGE,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response
