"""What the staff can do about a player's name, words and conduct."""

from datetime import datetime, timedelta
from typing import ClassVar

from django import forms
from django.utils import timezone

from accounts import events, identity, players
from accounts.models import Player
from accounts.sanctions import FOR_GOOD
from lobby import player_changes
from ludo_site.staff.base import audit_trail
from ludo_site.staff.base.acts import Act
from wire import bus
from wire.text import one_line

HOURS = {"1": "An hour", "24": "A day", "168": "A week", "720": "30 days", "ever": "For good"}


def term(until: datetime | None) -> str:
    """How long a ban or a silence still lasts; nothing if it is over."""
    if until is None or until <= timezone.now():
        return ""
    return "for good" if until >= FOR_GOOD else f"until {until:%Y-%m-%d %H:%M} UTC"


class PlayerAct(Act[Player]):
    def obstacle(self) -> str:
        player = self.subject
        if player.erased:
            return "This player has been deleted."
        if player.merged_into is not None:
            return f"This guest has signed in as {player.merged_into}. Act on that member."
        above = player.user is not None and (player.user.is_staff or player.user.is_superuser)
        if above and not self.staff.is_superuser:
            return "Only a superuser can do that to one of the staff."
        return self.misfit()

    def misfit(self) -> str:
        """Why this act makes no sense for this player."""
        return ""

    def store(self, field: str, until: datetime | None) -> None:
        Player.objects.filter(pk=self.subject.pk).update(**{field: until})
        who = identity.of_id(self.subject.pk)
        bus.publish(events.Sanctioned(self.subject.pk, who.banned_until, who.silenced_until))
        # A socket that was reading the player just now must not be left with what it read.
        bus.publish(events.PlayersChanged([self.subject.pk]))


class Rename(PlayerAct):
    slug, label = "rename", "Rename"
    explanation = "The new name shows everywhere at once. A member is told to sign in with it."
    name = forms.CharField(label="New name")

    def perform(self) -> str:
        player = Player.objects.get(pk=self.subject.pk)  # The subject keeps its name, for the log.
        players.rename(player, self.cleaned_data["name"])
        return f"{audit_trail.RENAMED} to {player.name}."


class Sanction(PlayerAct):
    harsh = True
    verb: ClassVar[str]
    hours = forms.ChoiceField(
        label="For how long", choices=list(HOURS.items()), initial="24", widget=forms.RadioSelect
    )
    reason = forms.CharField(required=False, max_length=300, help_text="Only for the log.")

    def impose(self, until: datetime) -> None:
        raise NotImplementedError

    def perform(self) -> str:
        hours, reason = self.cleaned_data["hours"], one_line(self.cleaned_data["reason"])
        until = FOR_GOOD if hours == "ever" else timezone.now() + timedelta(hours=int(hours))
        self.impose(until)
        return f"{self.verb} {term(until)}" + (f": {reason}" if reason else ".")


class Silence(Sanction):
    slug, label, verb = "silence", "Silence", "Silenced"
    explanation = "They can still play, but not chat. They are told how long is left."

    def impose(self, until: datetime) -> None:
        self.store("silenced_until", until)


class Ban(Sanction):
    slug, label, verb = "ban", "Ban", "Banned"
    explanation = (
        "They are disconnected at once and lose their seats, in running games too. "
        "They are told how long is left."
    )

    def misfit(self) -> str:
        user = self.subject.user
        return "Take them off the staff first." if user and user.is_staff else ""

    def impose(self, until: datetime) -> None:
        self.store("banned_until", until)
        player_changes.evict(self.subject, "banned")


class LiftSilence(PlayerAct):
    slug, label = "unsilence", "Lift the silence"
    explanation = "They can chat again at once."

    def misfit(self) -> str:
        return "" if term(self.subject.silenced_until) else "This player is not silenced."

    def perform(self) -> str:
        self.store("silenced_until", None)
        return "Lifted the silence."


class LiftBan(PlayerAct):
    slug, label = "unban", "Lift the ban"
    explanation = "They can play again at once."

    def misfit(self) -> str:
        return "" if term(self.subject.banned_until) else "This player is not banned."

    def perform(self) -> str:
        self.store("banned_until", None)
        return "Lifted the ban."
