"""What a visitor gets when a request goes wrong: a page, or under /api/ a refusal."""

import sys

from django.core.exceptions import TooManyFieldsSent, TooManyFilesSent
from django.db import Error as DatabaseFault
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext_lazy as _
from django.views.decorators.csrf import csrf_exempt

from ludo_site.i18n import js_translations
from ludo_site.pages.context import about_the_site
from wire import csrf, languages
from wire.api import refuse
from wire.refusals import Refusal, try_again


@csrf_exempt
def no_such_route(request: HttpRequest) -> HttpResponse:
    return refuse(Refusal("not_found", _("There is nothing at this address.")))


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = _("The site could not understand that request.")
    if isinstance(exception, TooManyFieldsSent | TooManyFilesSent):
        message = _("That request has too many fields.")
        request.GET = QueryDict()  # The page would fail on reading it again.
    return _without_database(request, "400.html", 400, Refusal("bad_request", message))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    if _is_api(request):
        return refuse(Refusal("forbidden", _("This page is not open to you.")))
    return render(request, "403.html", status=403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if _is_api(request):
        return no_such_route(request)
    return render(request, "404.html", status=404)


def server_error(request: HttpRequest) -> HttpResponse:
    status = 503 if isinstance(sys.exception(), DatabaseFault) else 500
    return _without_database(request, "500.html", status, try_again())


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    cause = csrf.wrong_address(request)
    if _is_api(request):
        message = _("The security check failed. Allow cookies for this site and reload the page.")
        return refuse(Refusal("forbidden", cause or message))
    return render(request, "403_csrf.html", {"cause": cause}, status=403)


def _is_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def _without_database(
    request: HttpRequest, template: str, status: int, refusal: Refusal
) -> HttpResponse:
    """Needs no session, context processor or middleware: any of them may be what failed."""
    with translation.override(languages.of_request(request)):
        if _is_api(request):
            response = refuse(refusal)
            response.status_code = status
            return response
        context = {
            "request": request,
            "message": refusal.message,
            **about_the_site(),
            "catalog_url": js_translations.url(translation.get_language()),
        }
        return HttpResponse(render_to_string(template, context), status=status)
