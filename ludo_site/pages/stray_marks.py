"""A chat app takes the marks or words after a link into it. The link still leads to its page."""

import re
from urllib.parse import unquote

from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.urls import is_valid_path
from django.utils.deprecation import MiddlewareMixin
from django.utils.encoding import escape_uri_path

from lobby.matching import finding
from lobby.tournaments import finding as tournament_finding

TABLE = re.compile(r"/t/[^/]", re.IGNORECASE)
TOURNAMENT = re.compile(r"/tournaments/[^/]", re.IGNORECASE)
SCREEN = re.compile(r"/\w+/[^/]+/screen\b", re.IGNORECASE)
READ_THEIR_CODE = (
    *("table", "table_screen", "table_qr"),
    *("tournament", "tournament_screen", "tournament_qr", "tournament_csv"),
)
RECORD = re.compile(r"/games/[A-Za-z0-9]+|/players/[0-9]+(?![A-Za-z0-9])")
# Anything else must end in marks, or in marks and a space: /faq.html is not /faq/.
ADDRESS = re.compile(r"([\w/:-]*)(\S*)", re.ASCII)
QUERY = re.compile(r"[\w=&-]*", re.ASCII)


class StrayMarksMiddleware(MiddlewareMixin):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if response.status_code != 404 or request.method not in ("GET", "HEAD"):
            return response
        route = request.resolver_match
        if route and route.url_name in READ_THEIR_CODE:
            return response
        path, query = request.path_info, request.META.get("QUERY_STRING", "")
        if (meant := _meant(path)).rstrip("/") != path.rstrip("/"):
            return _redirect(meant, query)
        if route and (kept := _cut_query(query)) != query:
            return _redirect(path, kept)
        return response


def _redirect(path: str, query: str) -> HttpResponseRedirect:
    return HttpResponseRedirect(escape_uri_path(path) + (query and f"?{query}"))


def _meant(path: str) -> str:
    screen = "screen/" if SCREEN.match(path) else ""
    if TABLE.match(path) and (code := finding.code_in(path)):
        return f"/t/{code}/{screen}"
    if TOURNAMENT.match(path) and (code := tournament_finding.code_in(path)):
        return f"/tournaments/{code}/{screen}"
    if record := RECORD.match(path):
        return f"{record[0]}/"
    address = ADDRESS.match(path)
    if address and not any(character.isalnum() for character in address[2]):
        bare = address[1].rstrip("/:_-")
        for candidate in (f"{bare}/", bare):
            # A route without a name catches all, or is not for passing on.
            if (route := is_valid_path(candidate)) and route.url_name:
                return candidate
    return path


def _cut_query(query: str) -> str:
    kept = QUERY.match(unquote(query))
    return kept[0] if kept else ""
