"""The site gate for pages and the API: whatever is not named here is behind it.

A game's own gate, and the right to finish a running game, are asked for at each table by
`lobby.tables.admission`.
"""

import re
from collections.abc import Iterator
from functools import cache

from django.db import Error as DatabaseFault
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLResolver, get_resolver
from django.utils.deprecation import MiddlewareMixin

from accounts import gates, identity, players
from games.models import Participant
from games.records import history
from wire import outages
from wire.api import refuse
from wire.refusals import try_again

OPEN_URLCONFS = (
    "ludo_site.beta.urls",
    "ludo_site.help.urls",
    "ludo_site.hosting.urls",
    "ludo_site.offline.urls",
)
OPEN_PATHS = re.compile(
    r"""
    /(accounts|admin|catalog|engine)/ | /healthz$ | /api/v1/me(/|$)
    # What it takes to finish a game, and to be left in peace meanwhile.
    | /t/ | /api/v1/boards/ | /api/v1/tables/[^/]+/(join|leave)$
    | /api/v1/players/[^/]+/(mute|block|favourite|report)$
    """,
    re.VERBOSE,
)
RECORD = re.compile(r"/api/v1/games/([A-Za-z0-9]+)")


class GateMiddleware(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: object, *arguments: object
    ) -> HttpResponse | None:
        if OPEN_PATHS.match(request.path_info) or view in _open_views():
            return None
        is_api = request.path_info.startswith("/api/")
        try:
            shut = gates.closed()
            if shut and not _is_own_record(request):
                gates.require(identity.of_request(request), shut)
        except gates.GateClosed as closed:
            return refuse(closed) if is_api else redirect(closed.page(request.get_full_path()))
        except DatabaseFault:
            if not is_api:
                raise
            outages.note_trouble()
            return refuse(try_again())
        return None


def _is_own_record(request: HttpRequest) -> bool:
    """Whoever has finished a game behind a closed gate can still check its dice."""
    record = RECORD.fullmatch(request.path_info)
    if record is None:
        return False
    own = history.ids_of(players.of_request(request))
    return Participant.objects.filter(game__key=record[1], player__in=own).exists()


@cache
def _open_views() -> frozenset[object]:
    return frozenset(view for name in OPEN_URLCONFS for view in _views(get_resolver(name)))


def _views(resolver: URLResolver) -> Iterator[object]:
    for entry in resolver.url_patterns:
        if isinstance(entry, URLResolver):
            yield from _views(entry)
        else:
            yield entry.callback
