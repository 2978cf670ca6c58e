"""Choosing a language."""

from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import Resolver404, resolve
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from ludo_site.help.topics import TOPICS


# The switcher is on error pages too, which have no token. It sets one harmless cookie.
@csrf_exempt
@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    language = request.POST.get("language", "")
    if language not in dict(settings.LANGUAGES):
        raise BadRequest("No such language")
    response = HttpResponseRedirect(_way_back(request.POST.get("next", ""), language), status=303)
    if request.headers.get("Sec-Fetch-Site") != "cross-site":
        response.set_cookie(
            settings.LANGUAGE_COOKIE_NAME,
            language,
            max_age=settings.LANGUAGE_COOKIE_AGE,
            secure=settings.LANGUAGE_COOKIE_SECURE,
            samesite="Lax",
        )
    return response


def _way_back(address: str, language: str) -> str:
    """The page that the visitor was on; for a help page, its address in the new language."""
    if not address.startswith("/") or not url_has_allowed_host_and_scheme(address, None):
        return "/"
    try:
        match = resolve(urlsplit(address).path)
    except Resolver404:
        return address
    if match.namespace == "help" and match.url_name in TOPICS:
        return TOPICS[match.url_name].path(language)
    return address
