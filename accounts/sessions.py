"""Django's sessions in the database, for cookies that may hold anything."""

from django.contrib.sessions.backends import db


class SessionStore(db.SessionStore):
    def __init__(self, session_key: str | None = None) -> None:
        # PostgreSQL fails on a NUL, and every failure of the database restarts the turn timers.
        super().__init__(session_key if session_key and session_key.isalnum() else None)
