"""What a visitor gets when a request goes wrong."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _
from django.views import csrf
from django.views.decorators.csrf import csrf_exempt

from wire.api import refuse
from wire.refusals import Refusal


@csrf_exempt
def no_such_route(request: HttpRequest) -> HttpResponse:
    return refuse(Refusal("not_found", _("There is nothing at this address.")))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if request.path.startswith("/api/"):
        message = _("The security check failed. Allow cookies for this site and reload the page.")
        return refuse(Refusal("forbidden", message))
    return csrf.csrf_failure(request, reason)
