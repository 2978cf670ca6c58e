"""Helping a member back into their account, and choosing the staff."""

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from allauth.mfa.models import Authenticator
from django.http import HttpResponse
from django.urls import reverse

from accounts import events
from accounts.models import User
from ludo_site.staff.people.moderation import PlayerAct, term
from wire import addresses, bus


class MemberAct(PlayerAct):
    @property
    def user(self) -> User:
        assert self.subject.user is not None
        return self.subject.user

    def obstacle(self) -> str:
        return "A guest has no account." if self.subject.is_guest else super().obstacle()


class MakeResetLink(MemberAct):
    slug, label = "reset", "Make a password-reset link"
    explanation = (
        "Whoever has the link can take over this account, so be sure who is asking. "
        "It works once, within three days, and not after the member has signed in."
    )

    def perform(self) -> str:
        return "Made a password-reset link."

    def done(self, message: str) -> HttpResponse:
        # Shown this once, and kept out of the log and the messages' cookie.
        parts = [user_pk_to_url_str(self.user), default_token_generator.make_token(self.user)]
        path = reverse("account_reset_password_from_key", args=parts)
        return self.page(link=addresses.public_url(self.request) + path)


class DropSecondStep(MemberAct):
    slug, label = "one-step", "Switch off two-step sign-in"
    explanation = "For a member who has lost both their authenticator and their recovery codes."

    def misfit(self) -> str:
        has_it = Authenticator.objects.filter(user=self.user).exists()
        return "" if has_it else "This member has no two-step sign-in."

    def perform(self) -> str:
        Authenticator.objects.filter(user=self.user).delete()
        return "Switched off two-step sign-in."


class Appoint(MemberAct):
    slug, label = "appoint", "Add to the staff"
    explanation = "They can then use all of the admin, except on others of the staff."

    def misfit(self) -> str:
        if not self.staff.is_superuser:
            return "Only a superuser can choose the staff."
        if term(self.subject.banned_until):
            return "Lift the ban first."
        return "This member is on the staff already." if self.user.is_staff else ""

    def perform(self) -> str:
        User.objects.filter(pk=self.user.pk).update(is_staff=True)
        bus.publish(events.PlayersChanged([self.subject.pk]))
        return "Added to the staff."


class Dismiss(MemberAct):
    slug, label, harsh = "dismiss", "Take off the staff", True
    explanation = "They stay a member."

    def misfit(self) -> str:
        if self.user == self.staff:
            return "Another superuser must do that, so that the site is never left without one."
        return "" if self.user.is_staff else "This member is not on the staff."

    def perform(self) -> str:
        User.objects.filter(pk=self.user.pk).update(is_staff=False, is_superuser=False)
        bus.publish(events.PlayersChanged([self.subject.pk]))
        return "Taken off the staff."
