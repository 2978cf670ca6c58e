"""Whose session is this? For sockets, which have no request, and may come in thousands."""

from typing import Any

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest
from django.utils.crypto import constant_time_compare

from accounts import identity, players, sessions
from accounts.identity import Identity
from accounts.models import Player
from accounts.sessions import SessionStore
from wire import batches
from wire.refusals import Refusal


def load_session(key: str) -> SessionStore:
    session = SessionStore(key)
    if not session.is_live():
        raise sessions.expired()
    return session


def identify(session_key: str) -> Identity:
    return batches.only(identify_all([session_key]))


def identify_all(keys: list[str]) -> list[Identity | Refusal]:
    live = sessions.read_all(keys)
    guests = players.guests().in_bulk(_all(live, players.SESSION_KEY))
    accounts = Player.objects.filter(user__in=_all(live, auth.SESSION_KEY)).select_related("user")
    members = {str(member.user_id): member for member in accounts}
    known = identity.of_players([*guests.values(), *members.values()])

    def owner(key: str) -> Identity:
        if (session := live.get(key)) is None:
            raise sessions.expired()
        if auth.SESSION_KEY not in session:
            guest = guests.get(session.get(players.SESSION_KEY))
            return known[guest.pk] if guest else Identity()
        member = members.get(session[auth.SESSION_KEY])
        return known[member.pk] if member and _is_signed_in(session, member) else _ask_django(key)

    return batches.each(owner, keys)


def _all(live: dict[str, dict[str, Any]], name: str) -> list[Any]:
    return [session[name] for session in live.values() if name in session]


def _is_signed_in(session: dict[str, Any], member: Player) -> bool:
    """The plain case of `auth.get_user`, which would make a query for each member."""
    user = member.user
    return (
        user is not None
        and user.is_active
        and session.get(auth.BACKEND_SESSION_KEY) in settings.AUTHENTICATION_BACKENDS
        and constant_time_compare(
            session.get(auth.HASH_SESSION_KEY, ""), user.get_session_auth_hash()
        )
    )


def _ask_django(key: str) -> Identity:
    request = HttpRequest()
    request.session = load_session(key)
    user = auth.get_user(request)
    if request.session.session_key is None:  # Its password has changed since.
        raise sessions.expired()
    return identity.of_player(players.of_session(request.session, user))
