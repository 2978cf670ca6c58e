"""Keeps a player's cookie for a year from their last visit."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from accounts import players, sessions
from accounts.models import Player
from wire import addresses
from wire.limits import Limit

VISITOR_SESSION = timedelta(days=2)
NEW_SESSIONS = Limit("sessions", 3000, 600)


def open_session(request: HttpRequest) -> None:
    """Give the visitor a session, which sockets need. A mere visitor's is short-lived."""
    if not sessions.of_request(request).is_live():  # Saving one could undo another tab's guest.
        NEW_SESSIONS.spend(addresses.of_request(request))
        request.session.set_expiry(int(VISITOR_SESSION.total_seconds()))


class VisitMiddleware(MiddlewareMixin):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if response.status_code >= 500:  # It would wait for a failed database a second time.
            return response
        # Once a day is exact enough, and spares every other request a write.
        today = timezone.now().date().isoformat()
        if request.session.accessed and request.session.get("visited") != today:
            player = players.of_request(request)
            if player is not None:
                request.session["visited"] = today
                request.session.set_expiry(None)
                sessions.of_request(request).renews_cookie = True
                Player.objects.filter(pk=player.pk).update(last_seen=timezone.now())
        return response
