"""allauth's social accounts, told about players and about a provider that may be slow or wrong."""

import logging
import threading
import time
from typing import Any

import requests
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialApp, SocialLogin
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext_lazy as _

from accounts.members.oidc.provider import Misbehaved, Provider
from accounts.models import User
from wire.database import release_connection, writing

MAX_AT_ONCE = 50

REFUSED = _("%(provider)s did not sign you in.")
FAILED = _("Signing in with %(provider)s is not working just now. Please try again later.")
EXPIRED = _("That took too long, or was begun in another browser. Please try again.")

logger = logging.getLogger(__name__)
_places = threading.BoundedSemaphore(MAX_AT_ONCE)


class TooManyWaiting(requests.RequestException):
    """The provider has yet to answer the calls before this one."""


class Calls(requests.Session):
    """A provider that hangs holds the requests that wait for it, and nothing else."""

    def request(self, *args: Any, **kwargs: Any) -> requests.Response:
        if not _places.acquire(blocking=False):
            raise TooManyWaiting
        try:
            release_connection()
            kwargs["timeout"] = settings.SOCIALACCOUNT_REQUESTS_TIMEOUT
            return super().request(*args, **kwargs)
        finally:
            _places.release()


class Adapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def list_apps(self, request: HttpRequest, *args: Any, **kwargs: Any) -> list[SocialApp]:
        """Ids are stored under the issuer, since another's may be the same for other people."""
        if not settings.LUDO_OIDC_ISSUER:
            return []
        app = SocialApp(
            provider=Provider.id,
            provider_id=settings.LUDO_OIDC_ISSUER,
            name=settings.LUDO_OIDC_NAME,
            client_id=settings.LUDO_OIDC_CLIENT_ID,
            secret=settings.LUDO_OIDC_CLIENT_SECRET,
            settings={"server_url": settings.LUDO_OIDC_ISSUER, "oauth_pkce_enabled": True},
        )
        return [app]

    def get_requests_session(self) -> Calls:
        return Calls()

    def populate_user(self, request: HttpRequest, sociallogin: SocialLogin, data: Any) -> None:
        sociallogin.user.username = data["username"]

    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        # A newcomer's login waits in the session while they choose a name. It needs no tokens.
        sociallogin.token = None
        sociallogin.state.pop("id_token", None)
        sociallogin.state["at"] = time.time()

    def save_user(self, request: HttpRequest, sociallogin: SocialLogin, form: Any = None) -> User:
        with writing():
            user: User = super().save_user(request, sociallogin, form)
        return user

    def get_connect_redirect_url(self, request: HttpRequest, socialaccount: Any) -> str:
        return reverse("account")

    def on_authentication_error(
        self,
        request: HttpRequest,
        provider: Provider,
        error: Any = None,
        exception: Exception | None = None,
        extra_context: Any = None,
    ) -> None:
        state = extra_context.get("state") or {}
        if request.GET.get("error") == "access_denied":
            message = REFUSED
        elif not state and not exception:
            if request.user.is_authenticated:  # Back or Reload, after a sign-in that worked.
                raise ImmediateHttpResponse(redirect("home"))
            message = EXPIRED
        else:
            message = FAILED
            logger.error("OpenID Connect failed; check LUDO_OIDC_*. %s", _cause(request, exception))
        raise ImmediateHttpResponse(turn_back(request, message, state.get("next")))


def turn_back(request: HttpRequest, message: Any, next_url: str | None = None) -> HttpResponse:
    """To the page with the provider's button, which says what went wrong."""
    messages.error(request, message % {"provider": f"\u2068{settings.LUDO_OIDC_NAME}\u2069"})
    if request.user.is_authenticated:
        return redirect("account")
    query = f"?{urlencode({'next': next_url})}" if next_url else ""
    return redirect(reverse("account_login") + query)


def _cause(request: HttpRequest, exception: Exception | None) -> str:
    """Never a whole answer from the provider, which may hold a token or a person's details."""
    if exception is None:
        return f"It answered {request.GET.get('error', '')[:40]!r}."
    if isinstance(exception, Misbehaved):
        return str(exception)
    if isinstance(exception, requests.RequestException):
        status = "" if exception.response is None else f" {exception.response.status_code}"
        return f"{type(exception).__name__}{status}"
    return "It refused the client's id or secret, or its ID token is not valid here."
