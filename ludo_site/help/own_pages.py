"""The pages that the host writes. Like the help pages they are open behind a closed gate."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django.views.decorators.http import require_safe

from accounts import own_site

TITLES = {
    "conduct": pgettext_lazy("how to behave on this site", "House rules"),
    # Translators: the page that says who runs the site, as the law asks in some countries.
    "imprint": _("Imprint"),
}


def links() -> list[tuple[str, str]]:
    written = (name for name in TITLES if getattr(own_site.current(), name))
    return [(str(TITLES[name]), reverse(f"help:{name}")) for name in written]


@require_safe
def show(request: HttpRequest, name: str) -> HttpResponse:
    text = getattr(own_site.current(), name)
    if not text:
        raise Http404
    context = {"title": TITLES[name], "paragraphs": text.split("\n\n")}
    return render(request, "help/own_page.html", context)
