"""Django's admin, with the dashboard as its first page and allauth for signing in."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from allauth.account.decorators import secure_admin_login
from allauth.account.utils import get_next_redirect_url
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path, reverse
from django.utils import translation

from accounts import own_site
from accounts.models import SiteChoices
from ludo_site.staff.base import acts
from ludo_site.staff.beta.gates import CloseGate, OpenGate, gate_named
from ludo_site.staff.notices import SendNotice
from ludo_site.staff.overview import dashboard
from ludo_site.staff.own_site import EditSite

SECTIONS = {
    "accounts_player": "Players",
    "lobby_table": "Tables",
    "lobby_tournament": "Tournaments",
    "games_game": "Games",
    "lobby_report": "Reports",
    "ludo_site_feedback": "Feedback",
    "ludo_site_browsererror": "Errors",
    "accounts_betacode": "Codes",
    "admin_logentry": "Log",
}


@secure_admin_login  # type: ignore[untyped-decorator]
def _come_in(request: HttpRequest) -> HttpResponse:
    # Never Django's form, where one of the staff could try another's password without TOTP.
    return redirect(get_next_redirect_url(request) or "admin:index")


class StaffSite(admin.AdminSite):
    enable_nav_sidebar = False

    def admin_view(self, view: Callable[..., Any], cacheable: bool = False) -> Any:
        @wraps(view)
        def in_english(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            translation.activate("en")
            return view(request, *args, **kwargs)

        return super().admin_view(in_english, cacheable)

    def get_urls(self) -> list[URLPattern | URLResolver]:
        def gate(request: HttpRequest, name: str, act: type[acts.Act[Any]]) -> HttpResponse:
            return acts.view(request, act, gate_named(name))

        def edit_site(request: HttpRequest) -> HttpResponse:
            return acts.view(request, EditSite, SiteChoices(pk=1))

        guard = self.admin_view
        return [
            path("site/", guard(edit_site), name="own_site"),
            path("notice/", guard(acts.view), {"act": SendNotice, "subject": None}, "notice"),
            path("gates/<name>/close/", guard(gate), {"act": CloseGate}, "close_gate"),
            path("gates/<name>/open/", guard(gate), {"act": OpenGate}, "open_gate"),
            *super().get_urls(),
        ]

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        urls = {name: reverse(f"admin:{model}_changelist") for model, name in SECTIONS.items()}
        urls["Your site"] = reverse("admin:own_site")
        sections = [(name, url, request.path.startswith(url)) for name, url in urls.items()]
        home, title = reverse("admin:index"), f"{own_site.current().name} admin"
        return {
            **super().each_context(request),
            "site_header": title,
            "site_title": title,
            "sections": [("Dashboard", home, request.path == home), *sections],
        }

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        figures = dashboard.context(acts.staff_of(request))
        context = {**self.each_context(request), "title": "Dashboard", **figures}
        return TemplateResponse(request, "admin/dashboard.html", context)

    def login(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return _come_in(request)

    def password_change(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return redirect("account_change_password")
