"""The service worker's script, and the edition that it keeps."""

import gzip
from functools import cache

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from ludo_site.hosting.static_files import lighten
from ludo_site.offline import edition, needed_files


@require_safe
@cache_control(public=True, max_age=3600)  # Or every page would bring a request for it.
def service_worker(request: HttpRequest) -> HttpResponse:
    """Not among the static files, since a worker only serves addresses below its own."""
    if settings.DEBUG:  # Files have no hash in their names then, so a kept one would hide an edit.
        raise Http404
    return HttpResponse(_script(), content_type="text/javascript; charset=utf-8")


@require_safe
@cache_control(no_store=True)
def read_edition(request: HttpRequest) -> HttpResponse:
    if settings.DEBUG:
        raise Http404
    current = edition.current(request.LANGUAGE_CODE)
    response = HttpResponse(
        content_type="application/json", headers={"ETag": f'W/"{current.version}"'}
    )
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        response.content, response["Content-Encoding"] = current.gzipped, "gzip"
    else:
        response.content = gzip.decompress(current.gzipped)
    return get_conditional_response(request, response["ETag"], response=response) or response


@cache
def _script() -> bytes:
    return lighten((needed_files.SOURCES / "js" / "service-worker.js").read_bytes())
