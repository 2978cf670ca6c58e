"""An edition: the kept pages in one language, and the list of their files, as one document.

A browser swaps one edition for the next in a single write, so it never mixes two releases.
"""

import gzip
import hashlib
import json
from dataclasses import dataclass
from functools import lru_cache

from django.conf import settings
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import resolve, reverse
from django.utils import translation

from accounts import gates, own_site
from accounts.models import Gate
from games import engine_files, offer
from games.rules import VARIANTS
from ludo_site.help.topics import TOPICS
from ludo_site.offline import needed_files
from ludo_site.offline.kept_copy import KeptRequest


@dataclass(frozen=True)
class Edition:
    gzipped: bytes
    """The JSON that `Edition` in static/js/service-worker.js describes. Workers outlive a
    release, so another shape would need another address."""
    version: str


def current(language: str) -> Edition:
    return made(language, gates.closed(), own_site.current().version)


@lru_cache(2 * len(settings.LANGUAGES))
def made(language: str, closed_gates: frozenset[str], hosts_choices: str) -> Edition:
    """Once for each set of arguments. The pages read the host's choices for themselves."""
    games = _open_games(closed_gates)
    paths = _paths(games)
    with translation.override(language):
        pages = {path: _page(KeptRequest(path, language, games, paths)) for path in paths}
        request = KeptRequest(reverse("home"), language, games, paths)
        fallback = render_to_string("offline.html", {"can_play": bool(games)}, request)
    files = needed_files.of([*pages.values(), fallback])
    if games:
        files.update(engine_files.urls())
    lines: dict[str, int] = {}
    document = {
        "games": games,
        "pages": {path: _numbered(html, lines) for path, html in pages.items()},
        "fallback": _numbered(fallback, lines),
        "lines": list(lines),
        "files": sorted(files),
    }
    text = json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()
    return Edition(gzip.compress(text), hashlib.sha256(text).hexdigest()[:16])


def _numbered(html: str, lines: dict[str, int]) -> list[int]:
    """Pages repeat each other from further away than gzip looks, so each line is sent once."""
    return [lines.setdefault(line, len(lines)) for line in html.split("\n")]


def _open_games(closed_gates: frozenset[str]) -> list[str]:
    """Whoever asks, a tester too: the next person at the device may have no code."""
    if Gate.Name.SITE in closed_gates:
        return []
    return [name for name in offer.variants() if VARIANTS[name].family not in closed_gates]


def _paths(games: list[str]) -> list[str]:
    if not games:
        return []
    families = dict.fromkeys(VARIANTS[name].family for name in games)
    return [reverse("home"), reverse("play"), *(TOPICS[family].path() for family in families)]


def _page(request: HttpRequest) -> str:
    view, arguments, named = resolve(request.path)
    html: str = view(request, *arguments, **named).content.decode()
    return html
