from datetime import datetime
from typing import Any, ClassVar

from allauth.account.models import EmailAddress
from django.contrib.auth.models import AbstractUser, UserManager
from django.db import models, transaction
from django.db.models import Q
from django.utils import timezone

from accounts import lookalikes, names
from wire import codes

KEY_LENGTH = 3 * names.MAX_CODE_POINTS
"""Folding the case can make three letters of one."""


def name_fields(name: str) -> dict[str, str]:
    """A player's name, with the forms of it that are searched."""
    return {"name": name, "name_key": names.key(name), "name_outline": lookalikes.outline(name)}


class Users(UserManager["User"]):
    """Holds `createsuperuser` to the rule of sign-up: one member a name, in any spelling."""

    def get_by_natural_key(self, username: str | None) -> "User":
        namesake = self.filter(player__name_key=names.key(username or "")).first()
        return namesake or super().get_by_natural_key(username)

    def called(self, typed: str) -> "User | None":
        """The member with this name in any spelling, else one who has yet to hear of a new name."""
        if not (key := names.key(typed)) or "\0" in key:
            return None
        named = self.filter(player__name_key=key).first()
        return named or self.filter(former_name_key=key).last()

    def at_address(self, email: str) -> models.QuerySet["User"]:
        """Those who have given this e-mail address, confirmed or not."""
        given = EmailAddress.objects.filter(email=email.lower()).values("user")
        return self.filter(Q(email=email.lower()) | Q(pk__in=given)) if email else self.none()

    def create_superuser(self, username: str, *args: Any, **kwargs: Any) -> "User":
        name = names.clean(username)
        with transaction.atomic():
            user = super().create_superuser(name, *args, **kwargs)
            Player.objects.create(user=user, **name_fields(name))
        return user


class User(AbstractUser):
    """A member's way to sign in. Everything else refers to their `Player`."""

    username = models.CharField(
        "name", max_length=names.MAX_CODE_POINTS, unique=True, validators=[names.validate]
    )
    former_name_key = models.CharField(
        max_length=KEY_LENGTH, blank=True, editable=False, db_index=True
    )

    objects: ClassVar[Users] = Users()


def first_settings() -> dict[str, Any]:
    """Where a new player's defaults differ. They are stored, so that older players keep theirs."""
    return {"auto_move": True}


class Player(models.Model):
    """Someone who plays: a member if they have a user, else a guest known by their session."""

    user = models.OneToOneField(User, models.SET_NULL, null=True, blank=True, related_name="player")
    name = models.CharField(max_length=names.MAX_CODE_POINTS, blank=True)
    name_key = models.CharField(max_length=KEY_LENGTH, blank=True, editable=False)
    name_outline = models.CharField(
        max_length=lookalikes.OUTLINE_LENGTH, blank=True, editable=False, db_index=True
    )
    merged_into = models.ForeignKey(
        "self", models.SET_NULL, null=True, blank=True, related_name="former_guests"
    )
    merged_at = models.DateTimeField(null=True, blank=True, editable=False)
    settings = models.JSONField(default=first_settings, blank=True)
    created = models.DateTimeField(default=timezone.now)
    last_seen = models.DateTimeField(default=timezone.now, db_index=True)
    silenced_until = models.DateTimeField(null=True, blank=True)
    banned_until = models.DateTimeField(null=True, blank=True)
    erased = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["name_key"], condition=Q(user__isnull=False), name="one_member_a_name"
            )
        ]

    def __str__(self) -> str:
        return self.shown_name

    def set_name(self, name: str) -> list[str]:
        """Gives the fields that are to be saved."""
        fields = name_fields(name)
        for field, value in fields.items():
            setattr(self, field, value)
        return list(fields)

    def as_of(self, moment: datetime | None) -> "Player":
        """The member, if this guest had signed in by that moment, or with none, by now."""
        if self.merged_at and (moment is None or self.merged_at <= moment):
            return self.merged_into or self
        return self

    @property
    def is_guest(self) -> bool:
        return self.user_id is None

    @property
    def label(self) -> str | None:
        """Why a page should put a word of its own in place of the name."""
        return "deleted" if self.erased else None if self.name else "guest"

    @property
    def shown_name(self) -> str:
        return self.name or ("Deleted player" if self.erased else "Guest")


class Relation(models.Model):
    class Kind(models.TextChoices):
        MUTE = "mute"
        BLOCK = "block"
        FAVOURITE = "favourite"

    owner = models.ForeignKey(Player, models.CASCADE, related_name="relations")
    other = models.ForeignKey(Player, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=10, choices=Kind)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["owner", "other", "kind"], name="one_relation_a_kind")
        ]

    def __str__(self) -> str:
        return f"{self.owner_id} {self.kind} {self.other_id}"


def gate_choices() -> list[tuple[str, str]]:
    """A function, so that a new gate needs no migration."""
    return Gate.Name.choices


class Gate(models.Model):
    """A part of the site that can be kept for beta testers. With no row, it is open."""

    class Name(models.TextChoices):
        """The site, and each family of `games.catalogue`, which this layer can't import."""

        SITE = "site"
        CLASSIC = "classic"
        TWIST = "twist"
        POPULAR = "popular"
        GERMAN = "german"

    name = models.CharField(primary_key=True, max_length=30, choices=gate_choices)
    closed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.get_name_display()


class BetaCode(models.Model):
    code = models.CharField(max_length=20, unique=True, editable=False)
    label = models.CharField(max_length=100, blank=True)
    gates = models.JSONField(default=list)
    uses = models.PositiveIntegerField(default=1)
    used = models.PositiveIntegerField(default=0, editable=False)
    expires = models.DateTimeField(null=True, blank=True)
    revoked = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now, editable=False)

    def __str__(self) -> str:
        return codes.grouped(self.code)

    @property
    def state(self) -> str:
        if self.revoked:
            return "revoked"
        if self.expires is not None and self.expires <= timezone.now():
            return "expired"
        return "used up" if self.used >= self.uses else "valid"


class Admission(models.Model):
    code = models.ForeignKey(BetaCode, models.CASCADE, related_name="admissions")
    player = models.ForeignKey(Player, models.CASCADE, related_name="admissions")
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["code", "player"], name="admitted_once")]

    def __str__(self) -> str:
        return f"{self.player} with {self.code}"


class SiteChoices(models.Model):
    """The one row of `accounts.own_site.Choices`. With none, the host has chosen nothing."""

    version = models.CharField(max_length=12)
    values = models.JSONField(default=dict)

    class Meta:
        verbose_name_plural = "site choices"

    def __str__(self) -> str:
        return "The site"
