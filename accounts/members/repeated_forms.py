"""A sign-up or sign-in that arrives twice: by a second tap, a second tab or a lost answer."""

from collections.abc import Callable
from hashlib import sha256
from typing import Any

from allauth.account import views
from allauth.account.utils import get_login_redirect_url
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from accounts.members.forms import LoginForm
from accounts.models import User
from wire.refusals import Refusal

REMEMBERED_SECONDS = 600


def unless_signed_in(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Signing in changes the CSRF token, so a repeat would be told that its form had expired."""
    protected = csrf_protect(view)

    @csrf_exempt
    def dispatch(request: HttpRequest) -> HttpResponse:
        if request.user.is_authenticated:
            return redirect(get_login_redirect_url(request))
        return protected(request)

    return dispatch


def note_sign_up(request: HttpRequest, user: User) -> None:
    if key := _browser(request):
        cache.set(key, user.pk, REMEMBERED_SECONDS)


def _browser(request: HttpRequest) -> str | None:
    """A browser that has not had the answer still has the CSRF secret that it asked with."""
    secret = request.META.get("CSRF_COOKIE")
    return f"signed-up:{sha256(secret.encode()).hexdigest()}" if secret else None


class SignupView(views.SignupView):  # type: ignore[misc]
    """Signs in to the account that this browser has just made, given its name and password."""

    def form_valid(self, form: Any) -> HttpResponse:
        try:
            response: HttpResponse = super().form_valid(form)
        except Refusal as refusal:  # The name was taken while the password was hashed.
            form.add_error("username", refusal.message)
            return self.form_invalid(form)
        return response

    def form_invalid(self, form: Any) -> HttpResponse:
        response: HttpResponse = self._sign_in_again() or super().form_invalid(form)
        return response

    def _sign_in_again(self) -> HttpResponse | None:
        request, key = self.request, _browser(self.request)
        name, password = (request.POST.get(field, "") for field in ("username", "password1"))
        user = User.objects.called(name)
        if not key or user is None or cache.get(key) != user.pk:
            return None
        form = LoginForm({"login": name, "password": password}, request=request)
        return form.login(request, self.get_success_url()) if form.is_valid() else None
