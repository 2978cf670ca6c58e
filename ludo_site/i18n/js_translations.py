"""The browser's translations, at an address that changes whenever they do."""

import hashlib
import json
import re
from functools import cache

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import translation
from django.views.i18n import JavaScriptCatalog

ESCAPED_LETTERS = re.compile(r"(?<!\\)(?:\\u0[4-9a-f][0-9a-f]{2})+")
"""From Cyrillic to Tibetan: the alphabets in which a whole text is escaped."""


@cache
def _script(language: str) -> bytes:
    request = HttpRequest()
    request.method = "GET"
    with translation.override(language):
        # Naming a package leaves out the admin's strings; LOCALE_PATHS is always read.
        response = JavaScriptCatalog.as_view(packages=["ludo_site"])(request)
    assert isinstance(response, HttpResponse)
    # Django escapes every letter outside ASCII, which makes Hindi or Arabic a tenth heavier.
    script = ESCAPED_LETTERS.sub(lambda run: json.loads(f'"{run[0]}"'), response.content.decode())
    return script.encode()


@cache
def url(language: str) -> str:
    version = hashlib.sha256(_script(language)).hexdigest()[:12]
    return reverse("catalog", args=[language, version])


def view(request: HttpRequest, language: str, version: str) -> HttpResponse:
    if language not in dict(settings.LANGUAGES):
        raise Http404
    return HttpResponse(
        _script(language),
        content_type="text/javascript; charset=utf-8",
        headers={"Cache-Control": "public, max-age=31536000, immutable"},
    )
