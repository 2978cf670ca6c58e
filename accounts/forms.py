"""allauth's forms, with a player's name as the user name."""

from typing import Any

from allauth.account import forms
from allauth.core import context
from django.utils.translation import gettext_lazy as _

from accounts import names, players
from accounts.models import User


class SignupForm(forms.SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        guest = players.of_request(context.request)
        name, email = self.fields["username"], self.fields["email"]
        name.label = _("Name")
        name.help_text = _("The other players see it, and you sign in with it.")
        name.initial = guest.name if guest else ""
        email.help_text = _("Only used if you forget your password.")
        self.fields["password1"].help_text = _("At least 8 characters.")


class LoginForm(forms.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].label = _("Name or e-mail address")

    def clean_login(self) -> str:
        """Any spelling of a member's name stands for the stored one."""
        typed: str = self.cleaned_data["login"].strip()
        member = User.objects.filter(player__name_key=names.key(typed)).first()
        return member.username if member else typed
