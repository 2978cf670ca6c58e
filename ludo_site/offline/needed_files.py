"""The files that a page needs, at once or later, read from the page and from those files."""

import posixpath
import re
from collections.abc import Iterable
from functools import cache

from django.conf import settings
from django.templatetags.static import static

from ludo_site.hosting.static_files import RELATIVE_URL, imports_of

SOURCES = settings.FILES_DIR / "static"
ADDRESS = re.compile(r'(?<=")/(?:static|catalog|accent)/[^"]+')
HASH = re.compile(r"\.[0-9a-f]{12}(?=\.\w+$)")
# The phone fetches it once, on installing the site.
HOME_SCREEN_ICON = re.compile(r'<link rel="apple-touch-icon"[^>]*>')
ONLINE_ONLY = frozenset(
    {
        "js/beta/feedback.js",
        "js/beta/tester.js",
        "js/challenges/panel.js",
        "js/lobby/waiting-table.js",
        "js/offline/carry-on.js",
        "js/people/player-card.js",
        "js/table/waiting/meanwhile.js",
        "js/table/waiting/waiting-room.js",
    }
)
"""Scripts that `import()` fetches only for something that needs the server."""


def of(pages: Iterable[str]) -> set[str]:
    named = {url for html in pages for url in ADDRESS.findall(HOME_SCREEN_ICON.sub("", html))}
    sources = [
        HASH.sub("", url.removeprefix(settings.STATIC_URL))
        for url in named
        if url.startswith(settings.STATIC_URL)
    ]
    return named | {static(name) for source in sources for name in _fetched_by(source)}


@cache
def _fetched_by(name: str) -> frozenset[str]:
    if not name.endswith((".js", ".css")):
        return frozenset()
    code = (SOURCES / name).read_text(encoding="utf-8")
    imported = [each for each in imports_of(name, code) if each not in ONLINE_ONLY]
    further = frozenset[str]().union(*map(_fetched_by, imported))
    if name.endswith(".js"):
        return further.union(imported)
    # Collecting joins an imported sheet to this one, so only pictures are left to fetch.
    urls = [url for url in RELATIVE_URL.findall(code) if not url.endswith(".css")]
    folder = posixpath.dirname(name)
    return further.union(posixpath.normpath(posixpath.join(folder, url)) for url in urls)
