"""The strings of allauth and Django that players meet.

Our catalogs translate them too: allauth has no Hindi, both have gaps, and a page should speak
in one voice.
"""

import re
from pathlib import Path

import allauth
from allauth.account.adapter import DefaultAccountAdapter
from allauth.mfa.adapter import DefaultMFAAdapter
from django.utils import translation
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

TEMPLATES = [
    "account/account_inactive.html",
    "account/base_reauthenticate.html",
    "account/messages/email_confirmation_failed.txt",
    "account/messages/email_deleted.txt",
    "account/verification_sent.html",
    "mfa/authenticate.html",
    "mfa/index.html",
    "mfa/messages/recovery_codes_generated.txt",
    "mfa/messages/totp_activated.txt",
    "mfa/messages/totp_deactivated.txt",
    "mfa/reauthenticate.html",
    "mfa/recovery_codes/generate.html",
    "mfa/recovery_codes/index.html",
    "mfa/totp/activate_form.html",
    "mfa/totp/deactivate_form.html",
]
UNUSED = re.compile(r"security key", re.IGNORECASE)
"""Parts of those templates that the site's settings leave out."""

ACCOUNT_REFUSALS = [
    "duplicate_email",
    "email_password_mismatch",
    "email_taken",
    "enter_current_password",
    "incorrect_code",
    "incorrect_password",
    "invalid_password_reset",
    "rate_limited",
    "same_as_current",
    "too_many_login_attempts",
    "unknown_email",
    "username_password_mismatch",
]
MFA_REFUSALS = ["add_email_blocked", "cannot_generate_recovery_codes"]

FORM_TEXTS = [
    _("Authenticator code"),
    _("Code"),
    _("Enter a valid email address."),
    _("Null characters are not allowed."),
    _("This field is required."),
    _("This password is too common."),
    _("Use authenticator app or code"),
    _("Use your password"),
    _("You must type the same password each time."),
    ngettext_lazy(
        "Ensure this value has at most %(limit_value)d character (it has %(show_value)d).",
        "Ensure this value has at most %(limit_value)d characters (it has %(show_value)d).",
        "limit_value",
    ),
    ngettext_lazy(
        "This password is too short. It must contain at least %d character.",
        "This password is too short. It must contain at least %d characters.",
    ),
]


def templates() -> dict[str, Path]:
    folder = Path(allauth.__file__).parent / "templates"
    return {f"allauth/{name}": folder / name for name in TEMPLATES}


def refusals() -> list[str]:
    with translation.override(None):
        return [
            *(str(DefaultAccountAdapter.error_messages[code]) for code in ACCOUNT_REFUSALS),
            *(str(DefaultMFAAdapter.error_messages[code]) for code in MFA_REFUSALS),
        ]
