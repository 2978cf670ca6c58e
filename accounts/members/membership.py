"""What becomes of a player on signing up, in and out, and on deleting the account."""

from typing import Any

from allauth.account.signals import password_changed, password_reset
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db.models import Q
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import timezone

from accounts import events, players, preferences
from accounts.models import Admission, Player, Relation, User
from wire import bus
from wire.database import writing


def sign_up(request: HttpRequest, user: User) -> Player:
    """Attach a new user to the visitor's guest, who so keeps their games and seats."""
    with writing():
        player = players.guest_of(request.session) or Player.objects.create()
        players.rename(player, user.username)
        player.user = user
        player.save(update_fields=["user"])
        events.renamed.send(Player, player=player)
    players.forget(request)
    return player


def merge(guest: Player, member: Player) -> None:
    """Hand the member what the guest had. Games that are over keep naming the guest."""
    with writing():
        pair = {guest.pk, member.pk}
        relations = Relation.objects.filter(Q(owner=guest) | Q(other=guest))
        moved = [
            Relation(
                owner_id=member.pk if relation.owner_id == guest.pk else relation.owner_id,
                other_id=member.pk if relation.other_id == guest.pk else relation.other_id,
                kind=relation.kind,
            )
            for relation in relations
            if {relation.owner_id, relation.other_id} != pair
        ]
        relations.delete()
        Relation.objects.bulk_create(moved, ignore_conflicts=True)
        held = Admission.objects.filter(player=member).values("code")
        guest.admissions.exclude(code__in=held).update(player=member)

        member.settings = preferences.merged(guest, member)
        # Signing in is no way out of a ban or a silence.
        for field in ("banned_until", "silenced_until"):
            ends = [end for end in (getattr(guest, field), getattr(member, field)) if end]
            setattr(member, field, max(ends, default=None))
        member.save(update_fields=["settings", "banned_until", "silenced_until"])
        guest.merged_into, guest.merged_at = member, timezone.now()
        guest.save(update_fields=["merged_into", "merged_at"])

        events.merged.send(Player, player=guest, member=member)
        bus.publish(events.SessionsEnded(guest.pk))
        others = {id for relation in moved for id in (relation.owner_id, relation.other_id)}
        bus.publish(events.PlayersChanged([*(others | {member.pk})]))


def erase(player: Player) -> None:
    """Remove the person. A nameless row stays, so that the others' games are whole."""
    with writing():
        user = player.user
        for each in (player, *player.former_guests.all()):
            each.set_name("")
            each.settings, each.user, each.erased = {}, None, True
            each.save()
            Relation.objects.filter(Q(owner=each) | Q(other=each)).delete()
            each.admissions.all().delete()
            events.erased.send(Player, player=each, user=user)
        if user is not None:
            user.delete()
        bus.publish(events.SessionsEnded(player.pk))


@receiver(user_logged_in)
def _signed_in(request: HttpRequest, user: User, **kwargs: Any) -> None:
    guest = players.guest_of(request.session)
    member = players.of_session(request.session, user)
    request.session.pop(players.SESSION_KEY, None)
    request.session.set_expiry(None)
    players.forget(request)
    if guest is not None and member is not None:
        merge(guest, member)


@receiver(user_logged_out)
def _signed_out(request: HttpRequest, user: User | None, **kwargs: Any) -> None:
    # Django ends the session only after this signal, and sockets must find it gone.
    request.session.flush()
    players.forget(request)
    _end_sockets(user)


@receiver([password_changed, password_reset])
def _end_sockets(user: User | None, **kwargs: Any) -> None:
    if user is not None:
        for player in Player.objects.filter(user=user):
            bus.publish(events.SessionsEnded(player.pk))
