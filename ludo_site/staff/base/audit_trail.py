"""Writing to the admin's log, and what becomes of it when a person is erased."""

from typing import Any

from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.hashers import make_password
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model, QuerySet
from django.dispatch import receiver

from accounts import events
from accounts.models import Player, User
from lobby.models import Report
from ludo_site.models import Feedback

RENAMED = "Renamed"
FORMER_STAFF = "Staff whose account is deleted"
"""Too long for a player's name, so nobody can have it."""


def record(staff: User, subject: Model | None, message: str, flag: int = CHANGE) -> None:
    LogEntry.objects.create(
        user=staff,
        content_type=ContentType.objects.get_for_model(subject) if subject else None,
        object_id=subject.pk if subject else None,
        object_repr=_title(subject)[:200],
        action_flag=flag,
        change_message=message,
    )


def about(subject: Model) -> QuerySet[LogEntry]:
    kind = ContentType.objects.get_for_model(subject)
    return LogEntry.objects.filter(content_type=kind, object_id=subject.pk).select_related("user")


def _title(subject: Model | None) -> str:
    # The log outlives a player's name and words.
    if isinstance(subject, Report | Feedback):
        return f"{type(subject).__name__} {subject.pk}"
    return str(subject) if subject else "Everyone online"


@receiver(events.erased)
def _erased(player: Player, user: User | None, **kwargs: Any) -> None:
    about(player).update(object_repr=str(player))
    about(player).filter(change_message__startswith=RENAMED).update(change_message=f"{RENAMED}.")
    # Django would delete a user's entries with the user.
    if user is not None and (own := LogEntry.objects.filter(user=user)).exists():
        unusable = {"is_active": False, "password": make_password(None)}
        own.update(user=User.objects.get_or_create(username=FORMER_STAFF, defaults=unusable)[0])
