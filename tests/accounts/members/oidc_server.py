"""A real OpenID Connect provider on loopback, which can also hang or answer wrongly."""

import logging
import os
import threading
from unittest import mock

import httpx
import oidc_provider_mock
from werkzeug.serving import make_server
from werkzeug.wrappers import Response


class OidcServer:
    def __init__(self):
        self.answers = {}
        """For a path, the status and the text to give in place of the provider's own."""
        self.asked = []
        self.held = []
        self.answering = threading.Event()
        self.answering.set()
        self._provider = oidc_provider_mock.app(require_client_registration=True)
        self._server = make_server("127.0.0.1", 0, self._answer, threaded=True)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self._plain_http = mock.patch.dict(os.environ, AUTHLIB_INSECURE_TRANSPORT="1")
        self._http = httpx.Client(base_url=self.url, verify=False, trust_env=False, timeout=60)

    def __enter__(self):
        logging.getLogger("werkzeug").setLevel(logging.ERROR)
        self._plain_http.start()
        threading.Thread(target=self._server.serve_forever, args=[0.01]).start()
        return self

    def __exit__(self, *error):
        self.answering.set()
        self._http.close()
        self._server.shutdown()
        self._plain_http.stop()

    def _answer(self, environ, start_response):
        path = environ["PATH_INFO"]
        self.asked.append(path)
        if not self.answering.is_set():
            self.held.append(path)
            self.answering.wait()
        if path in self.answers:
            status, text = self.answers[path]
            return Response(text, status, mimetype="application/json")(environ, start_response)
        return self._provider(environ, start_response)

    def register(self, site_url, method="client_secret_basic"):
        """The site's settings for a new client of this provider."""
        back = f"{site_url}/accounts/oidc/callback/"
        wanted = {"redirect_uris": [back], "token_endpoint_auth_method": method}
        client = self._http.post("/oauth2/clients", json=wanted).json()
        return {
            "LUDO_OIDC_ISSUER": self.url,
            "LUDO_OIDC_CLIENT_ID": client["client_id"],
            "LUDO_OIDC_CLIENT_SECRET": client["client_secret"],
            "LUDO_OIDC_NAME": "Hill School",
        }

    def describe(self, subject, **claims):
        self._http.put(f"/users/{subject}", json=claims).raise_for_status()

    def authorize(self, leaving, **form):
        """Follow the site's page to the provider, and return the address that leads back."""
        address = leaving.headers["Refresh"].removeprefix("0; url=")
        return self._http.post(address, data=form).headers["Location"]
