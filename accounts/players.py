"""Finding, making and naming the player behind a session."""

from typing import Any

from django.contrib.sessions.backends.base import SessionBase, UpdateError
from django.db import IntegrityError, transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts import avatars, events, lookalikes, names, sessions
from accounts.models import Player, User, name_fields
from wire import addresses, bus
from wire.database import exclusive, writing
from wire.limits import Limit
from wire.refusals import Refusal

SESSION_KEY = "player"
NEW_GUESTS = Limit("guests", 300, 600)


def of_session(session: SessionBase, user: object) -> Player | None:
    if isinstance(user, User):
        return Player.objects.filter(user=user).first() or _first_player_of(user)
    return guest_of(session)


def guest_of(session: SessionBase) -> Player | None:
    if SESSION_KEY not in session:
        return None
    return guests().filter(pk=session[SESSION_KEY]).first()


def guests() -> QuerySet[Player]:
    """Those who are still known by a session."""
    return Player.objects.filter(user=None, merged_into=None, erased=False)


def of_request(request: HttpRequest) -> Player | None:
    """The visitor's player, looked up once a request."""
    known = vars(request)
    if "_player" not in known:
        # An error page may be drawn before the middleware has run.
        known["_player"] = of_session(request.session, request.user) if "user" in known else None
    player: Player | None = known["_player"]
    return player


def forget(request: HttpRequest) -> None:
    """The request has just become someone else's."""
    vars(request).pop("_player", None)
    vars(request).pop("_identity", None)


def new_guest(session: SessionBase, address: str) -> Player:
    NEW_GUESTS.spend(address)
    player = Player.objects.create()
    session[SESSION_KEY] = player.pk
    session.set_expiry(None)
    return player


def ensure(request: HttpRequest) -> Player:
    """The visitor's player; a newcomer becomes a guest with no name yet."""
    player = of_request(request)
    if player is None:
        session = sessions.of_request(request)
        if session.was_replaced():
            raise sessions.expired()
        player = _one_guest(session, addresses.of_request(request))
        session.has_new_owner = True
        forget(request)
    return player


def _one_guest(session: sessions.SessionStore, address: str) -> Player:
    """However many of a newcomer's requests ask at once."""
    if not session.is_live():
        return new_guest(session, address)
    with exclusive(f"guest {session.session_key}"):
        stored = sessions.SessionStore(session.session_key)
        player = guest_of(stored) or new_guest(session, address)
        session[SESSION_KEY] = player.pk
        session.set_expiry(None)
        try:
            session.save()
        except UpdateError:
            raise sessions.expired() from None
    return player


def by_id(text: str) -> Player:
    """The player with this public id, or the member that they have become."""
    is_id = text.isascii() and text.isdecimal() and len(text) < 19
    found = Player.objects.select_related("merged_into").filter(pk=text).first() if is_id else None
    if found is None or found.erased:
        raise Refusal("not_found", _("There is no such player."))
    return found.merged_into or found


def free_name(typed: str, player: Player | None = None) -> str:
    """The cleaned name, unless a member other than `player` has it or one that looks like it."""
    name = names.clean(typed)
    if player is not None and not player.is_guest and name == player.name:
        return name
    key, members = names.key(name), Player.objects.filter(user__isnull=False)
    # Two queries, since each has an index of its own.
    for similar in (Q(name_key=key), Q(name_outline=lookalikes.outline(name))):
        for other in members.filter(similar).exclude(pk=player.pk if player else 0):
            if other.name_key == key or lookalikes.look_alike(other.name, name):
                raise name_taken()
    return name


def rename(player: Player, typed: str) -> None:
    name = free_name(typed, player)
    former_key = player.name_key
    fields = player.set_name(name)
    try:
        with writing():
            player.save(update_fields=fields)
            account = User.objects.filter(player=player)
            account.update(username=name)
            if player.name_key != former_key:
                account.filter(former_name_key="").update(former_name_key=former_key)
            events.renamed.send(Player, player=player)
            bus.publish(events.PlayersChanged([player.pk]))
    except IntegrityError as error:
        raise name_taken() from error


def describe(player: Player | None) -> dict[str, Any] | None:
    if player is None:
        return None
    return {
        "id": str(player.pk),
        "name": player.shown_name,
        "label": player.label,
        "guest": player.is_guest,
        "named": bool(player.name),
        "avatar": avatars.of(player),
    }


def name_taken() -> Refusal:
    return Refusal("name_taken", _("A member has that name. Sign in, or choose another."))


def _first_player_of(user: User) -> Player:
    """The player of an account that was made without one, as by `create_user` in a shell."""
    for name in (user.username[: names.MAX_LENGTH], f"{user.username[:12]} {user.pk}"):
        try:
            with transaction.atomic():
                return Player.objects.get_or_create(user=user, defaults=name_fields(name))[0]
        except IntegrityError:
            continue
    raise name_taken()
