"""Players on Django's test client, for tests that need no running server."""

from django.conf import settings
from django.test import Client

from accounts import identity
from accounts.models import Player


class Guest(Client):
    def __init__(self, name=None, **defaults):
        super().__init__(**defaults)
        self._ids = {}
        if name:
            self.call("post", "me", name=name)

    def api(self, method, path, **body):
        send = getattr(self, method)
        if method == "get":
            return send(f"/api/v1/{path}")
        return send(f"/api/v1/{path}", body, content_type="application/json")

    def call(self, method, path, **body):
        response = self.api(method, path, **body)
        assert response.status_code < 300, response.content
        return response.json() if response.content else None

    def refusal(self, method, path, **body):
        response = self.api(method, path, **body)
        assert 400 <= response.status_code < 500, response.content
        return response.json()["code"]

    def open_table(self, **options):
        return self.call("post", "tables", **options)["code"]

    @property
    def me(self):
        return self.call("get", "me")["player"]

    @property
    def id(self):
        """Asked for once a session; signing in or out starts another."""
        if self._session_key not in self._ids:
            player = int(self.me["id"])
            self._ids[self._session_key] = player
        return self._ids[self._session_key]

    @property
    def _session_key(self):
        cookie = self.cookies.get(settings.SESSION_COOKIE_NAME)
        return cookie.value if cookie else None

    @property
    def player(self):
        return Player.objects.get(pk=self.id)

    @property
    def who(self):
        return identity.of_id(self.id)
