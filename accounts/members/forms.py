"""The account forms: allauth's, with a player's name as the user name, and two of our own."""

from typing import Any

from allauth.account import forms as allauth
from allauth.account.adapter import get_adapter
from allauth.core import context
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.mfa.base import forms as mfa
from django import forms
from django.http import HttpRequest
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from accounts import players
from accounts.models import User
from wire.limits import Limit
from wire.refusals import Refusal

NAME_HELP = _("The other players see it, and you sign in with it.")
PASSWORD_HELP = _("At least 8 characters.")
PASSWORD_GUESSES = Limit("delete-account", 10, 300)


class OwnWords(forms.Form):
    """Puts our labels, which all our languages have, in place of allauth's."""

    words: dict[str, tuple[Any, Any]] = {}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            field.widget.attrs.pop("placeholder", None)
            field.label, field.help_text = self.words.get(name, (field.label, field.help_text))


class SignupForm(OwnWords, allauth.SignupForm):  # type: ignore[misc]
    words = {
        "username": (_("Name"), NAME_HELP),
        "email": (_("E-mail address (optional)"), _("Only used if you forget your password.")),
        "password1": (_("Password"), PASSWORD_HELP),
        "password2": (_("The password again"), ""),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        guest = players.of_request(context.request)
        # A browser counts in halves of an emoji, and would cut a name short without a word.
        self.fields["username"].widget.attrs.pop("maxlength", None)
        self.fields["username"].initial = guest.name if guest else ""


class LoginForm(OwnWords, allauth.LoginForm):  # type: ignore[misc]
    words = {"login": (_("Name or e-mail address"), ""), "password": (_("Password"), "")}

    def clean_login(self) -> str:
        """Any spelling of a member's name stands for the stored one."""
        typed: str = self.cleaned_data["login"].strip()
        member = User.objects.called(typed)
        return member.username if member else typed


NEW_PASSWORD = {
    "password1": (_("New password"), PASSWORD_HELP),
    "password2": (_("The password again"), ""),
}


class ChangePasswordForm(OwnWords, allauth.ChangePasswordForm):  # type: ignore[misc]
    words = {"oldpassword": (_("Current password"), ""), **NEW_PASSWORD}


class SetPasswordForm(OwnWords, allauth.SetPasswordForm):  # type: ignore[misc]
    words = NEW_PASSWORD


class ResetPasswordKeyForm(OwnWords, allauth.ResetPasswordKeyForm):  # type: ignore[misc]
    words = NEW_PASSWORD


class ResetPasswordForm(OwnWords, allauth.ResetPasswordForm):  # type: ignore[misc]
    words = {"email": (_("E-mail address"), "")}

    def save(self, request: HttpRequest, **kwargs: Any) -> str:
        email: str = super().save(request, **kwargs)
        if hasattr(request, "mail_failed"):  # The next page would say that a link is on its way.
            raise ImmediateHttpResponse(redirect(request.get_full_path()))
        return email


class AddEmailForm(OwnWords, allauth.AddEmailForm):  # type: ignore[misc]
    words = {"email": (_("New e-mail address"), "")}

    def clean_email(self) -> str:
        email: str = super().clean_email()
        if User.objects.at_address(email).exists():
            raise get_adapter().validation_error("email_taken")
        return email


SECOND_STEP = {
    "code": (_("Code"), _("Lost your phone? One of your recovery codes works here too.")),
}


class SecondStepForm(OwnWords, mfa.AuthenticateForm):  # type: ignore[misc]
    words = SECOND_STEP


class SecondStepAgainForm(OwnWords, mfa.ReauthenticateForm):  # type: ignore[misc]
    words = SECOND_STEP


class NameForm(forms.Form):
    name = forms.CharField(label=_("Name"))

    def __init__(self, *args: Any, member: bool = False, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if member:
            self.fields["name"].help_text = NAME_HELP


class DeletionForm(forms.Form):
    """A member confirms with their password, if they have one."""

    def __init__(self, data: Any, user: User | None) -> None:
        super().__init__(data)
        self.user = user
        if user is not None and user.has_usable_password():
            widget = forms.PasswordInput({"autocomplete": "current-password"})
            self.fields["password"] = forms.CharField(
                label=_("Password"), widget=widget, strip=False
            )

    def clean_password(self) -> None:
        assert self.user is not None
        try:
            PASSWORD_GUESSES.spend(self.user.pk)
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from refusal
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password."))
