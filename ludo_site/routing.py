"""The WebSocket routes."""

from typing import Any

from channels.routing import URLRouter
from django.urls import re_path

from accounts.beta.consumer import BetaConsumer
from lobby.live.consumer import TableConsumer
from lobby.live.screen import ScreenConsumer
from lobby.matching.consumer import LobbyConsumer
from lobby.tournaments.consumer import TournamentConsumer
from wire.consumer import NoSuchRoute

routes: dict[str, Any] = {
    r"^ws/v1/tables/(?P<code>[^/]+)/?$": TableConsumer,
    r"^ws/v1/tables/(?P<code>[^/]+)/screen/?$": ScreenConsumer,
    r"^ws/v1/tournaments/(?P<code>[^/]+)/?$": TournamentConsumer,
    r"^ws/v1/lobby/?$": LobbyConsumer,
    r"^ws/v1/beta/?$": BetaConsumer,
    r"": NoSuchRoute,
}
sockets = URLRouter([re_path(route, consumer.as_asgi()) for route, consumer in routes.items()])
