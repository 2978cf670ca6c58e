"""The browser's translations, at an address that changes whenever they do."""

import hashlib
import json
import re
from functools import cache
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import translation
from django.views.i18n import JavaScriptCatalog

from ludo_site.hosting.static_files import lighten
from ludo_site.i18n import page_scripts

ESCAPED_LETTERS = re.compile(r"(?<!\\)(?:\\u0[4-9a-f][0-9a-f]{2})+")
"""From Cyrillic to Tibetan: the alphabets in which a whole text is escaped."""


class PageCatalog(JavaScriptCatalog):
    """Only what one page's scripts say, or with no page what all do. None uses Django's formats."""

    page = ""

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        context = super().get_context_data(**kwargs)
        texts = {key: key.rpartition("\x04")[2] for key in context["catalog"]}  # less the context
        unused = page_scripts.unused(self.page, set(texts.values())) if self.page else set()
        catalog = {key: to for key, to in context["catalog"].items() if texts[key] not in unused}
        return {**context, "catalog": catalog, "formats": {}}


@cache
def _script(language: str, page: str) -> bytes:
    request = HttpRequest()
    request.method = "GET"
    with translation.override(language):
        # Naming a package leaves out the admin's strings; LOCALE_PATHS is always read.
        response = PageCatalog.as_view(packages=["ludo_site"], page=page)(request)
    assert isinstance(response, HttpResponse)
    # Django escapes every letter outside ASCII, which makes Hindi or Arabic a tenth heavier.
    script = ESCAPED_LETTERS.sub(lambda run: json.loads(f'"{run[0]}"'), response.content.decode())
    return lighten(script.encode())


@cache
def url(language: str, page: str = "") -> str:
    version = hashlib.sha256(_script(language, page)).hexdigest()[:12]
    return reverse("catalog", args=[language, version]) + (page and f"?page={page}")


def view(request: HttpRequest, language: str, version: str) -> HttpResponse:
    page = request.GET.get("page", "")
    if language not in dict(settings.LANGUAGES) or (page and page not in page_scripts.PAGES):
        raise Http404
    return HttpResponse(
        _script(language, page),
        content_type="text/javascript; charset=utf-8",
        headers={"Cache-Control": "public, max-age=31536000, immutable"},
    )
