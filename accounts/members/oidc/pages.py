"""To the provider and back, a newcomer's name, and disconnecting."""

import time
from collections.abc import Callable
from functools import wraps
from typing import Any

from allauth.account.utils import get_next_redirect_url
from allauth.socialaccount import forms, views
from allauth.socialaccount.adapter import get_adapter
from allauth.socialaccount.helpers import render_authentication_error
from allauth.socialaccount.models import SocialAccount
from allauth.socialaccount.providers.base import AuthProcess
from allauth.socialaccount.providers.oauth2.client import OAuth2Error
from allauth.socialaccount.providers.oauth2.views import OAuth2CallbackView
from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from requests import RequestException

from accounts import players, visits
from accounts.members.forms import OwnWords
from accounts.members.oidc.adapter import EXPIRED, turn_back
from accounts.members.oidc.provider import Provider
from wire import addresses
from wire.limits import Limit
from wire.refusals import Refusal

STARTS = Limit("provider-sign-ins", 200, 60)
NAMING_SECONDS = 600
"""On a shared computer, the next pupil must not find another's half-made account."""


def _with_provider(view: Callable[[HttpRequest, Provider], HttpResponse]) -> Any:
    @never_cache
    @wraps(view)
    def dispatch(request: HttpRequest) -> Any:
        if not settings.LUDO_OIDC_ISSUER:
            raise Http404
        provider = get_adapter().get_provider(request, settings.LUDO_OIDC_ISSUER)
        try:
            return view(request, provider)
        except (RequestException, OAuth2Error) as error:  # allauth lets those of discovery through.
            about = {"state": {"next": get_next_redirect_url(request)}}
            return render_authentication_error(
                request, provider, exception=error, extra_context=about
            )

    return dispatch


@_with_provider
def start(request: HttpRequest, provider: Provider) -> HttpResponse:
    connects = "connect" in request.POST
    if request.method != "POST" or connects != request.user.is_authenticated:
        return redirect("account_login")
    try:
        STARTS.spend(addresses.of_request(request))
        visits.open_session(request)
    except Refusal:
        return render(request, "429.html", status=429)
    process = AuthProcess.CONNECT if connects else AuthProcess.LOGIN
    address = provider.redirect(request, process, get_next_redirect_url(request)).url
    # Browsers hold a form's redirects to our `form-action`, and a provider may have many.
    response = render(request, "socialaccount/leaving.html", {"address": address})
    response["Refresh"] = f"0; url={address}"
    return response


@_with_provider
def callback(request: HttpRequest, provider: Provider) -> Any:
    return OAuth2CallbackView.adapter_view(provider.get_oauth2_adapter(request))(request)


class NameForm(OwnWords, forms.SignupForm):  # type: ignore[misc]
    words = {"username": (_("Name"), _("The other players see it."))}

    def __init__(self, *args: Any, guest_name: str, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        del self.fields["email"]
        self.fields["username"].widget.attrs.pop("maxlength", None)
        self.initial["username"] = guest_name or self.initial["username"]


class NameView(views.SignupView):  # type: ignore[misc]
    form_class = NameForm

    def get_form_kwargs(self) -> dict[str, Any]:
        guest = players.of_request(self.request)
        return {**super().get_form_kwargs(), "guest_name": guest.name if guest else ""}

    def form_valid(self, form: NameForm) -> Any:
        state = self.sociallogin.state
        if time.time() - state["at"] < NAMING_SECONDS:
            try:
                return super().form_valid(form)
            except (Refusal, IntegrityError):  # Another request has the name, or this person.
                players.forget(self.request)
        return turn_back(self.request, EXPIRED, state.get("next"))


@require_POST
@login_required
def disconnect(request: HttpRequest) -> HttpResponse:
    if request.user.has_usable_password():  # type: ignore[union-attr]
        SocialAccount.objects.filter(user=request.user).delete()
    return redirect("account")
