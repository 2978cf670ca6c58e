"""Choosing a language."""

from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import Resolver404, is_valid_path, resolve
from django.utils.encoding import escape_uri_path
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from ludo_site.help.topics import TOPICS

FROM_LINK = "language_from_link"
"""A cookie that says that the language was not chosen, so the next link may change it."""


# The switcher is on error pages too, which have no token. It sets one harmless cookie.
@csrf_exempt
@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    language = request.POST.get("language", "")
    if language not in dict(settings.LANGUAGES):
        raise BadRequest("No such language")
    response = HttpResponseRedirect(_way_back(request.POST.get("next", ""), language), status=303)
    if request.headers.get("Sec-Fetch-Site") != "cross-site":
        _set(response, settings.LANGUAGE_COOKIE_NAME, language)
        if FROM_LINK in request.COOKIES:
            response.delete_cookie(FROM_LINK)
    return response


@require_safe
@never_cache
def enter(request: HttpRequest, language: str, page: str) -> HttpResponse:
    """/nb/ and /nb/lobby/ lead to the plain address, in that language from now on."""
    if not is_valid_path(f"/{page}"):
        raise Http404
    query = request.META.get("QUERY_STRING", "")
    response = HttpResponseRedirect(escape_uri_path(f"/{page}") + (query and f"?{query}"))
    _take_from_link(request, response, language)
    return response


def follow(request: HttpRequest, response: HttpResponse, language: str) -> None:
    """Go on in the language of a help page's address, unless the visitor has chosen another."""
    if settings.LANGUAGE_COOKIE_NAME not in request.COOKIES or FROM_LINK in request.COOKIES:
        _take_from_link(request, response, language)


def _take_from_link(request: HttpRequest, response: HttpResponse, language: str) -> None:
    # Another site's <img> or frame is no link that the visitor followed.
    opened = request.headers.get("Sec-Fetch-Dest", "document") == "document"
    if opened and language != request.LANGUAGE_CODE:
        _set(response, settings.LANGUAGE_COOKIE_NAME, language)
        _set(response, FROM_LINK, "1")


def _set(response: HttpResponse, cookie: str, value: str) -> None:
    response.set_cookie(
        cookie,
        value,
        max_age=settings.LANGUAGE_COOKIE_AGE,
        secure=settings.LANGUAGE_COOKIE_SECURE,
        samesite="Lax",
    )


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
