"""allauth, told about players, their names, and a site that may have no mail server."""

import logging
from email.utils import formataddr, parseaddr
from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import ratelimit
from allauth.mfa.adapter import DefaultMFAAdapter
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from accounts import own_site, players
from accounts.members import mail, membership, repeated_forms
from accounts.models import User
from wire.database import writing
from wire.refusals import Refusal

MAIL_WAS_SENT = "account/messages/email_confirmation_sent.txt"

logger = logging.getLogger(__name__)


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return own_site.current().sign_up

    def clean_username(self, username: str, shallow: bool = False) -> str:
        try:
            return players.free_name(username)
        except Refusal as refusal:
            raise ValidationError(refusal.message, refusal.code) from refusal

    def save_user(self, request: HttpRequest, user: User, form: Any, commit: bool = True) -> User:
        super().save_user(request, user, form, commit=False)  # Hashing is slow: hold no lock.
        try:
            with writing():
                user.save()
                membership.sign_up(request, user)
                repeated_forms.note_sign_up(request, user)
        except IntegrityError as error:
            raise players.name_taken() from error
        return user

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """One count for an account. allauth has one for each Host header, name and address."""
        typed = str(credentials.get("email") or credentials.get("username", "")).lower()
        user = User.objects.at_address(typed).first() or User.objects.called(typed)
        return f"member {user.pk}" if user else f"nobody {typed}"

    def can_delete_email(self, email_address: Any) -> bool:
        return True  # The name is enough to sign in with.

    def is_safe_url(self, url: str) -> bool:
        # allauth would go by ALLOWED_HOSTS, which allows every host here.
        return url_has_allowed_host_and_scheme(url, {self.request.get_host()})

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def get_email_confirmation_url(self, request: HttpRequest, emailconfirmation: Any) -> str:
        return _mailed(super().get_email_confirmation_url(request, emailconfirmation))

    def get_reset_password_from_key_url(self, key: str) -> str:
        return _mailed(super().get_reset_password_from_key_url(key))

    def get_from_email(self) -> str:
        name, address = parseaddr(settings.DEFAULT_FROM_EMAIL)
        return formataddr((name or own_site.current().name, address))

    def format_email_subject(self, subject: str) -> str:
        return f"[{own_site.current().name}] {subject}"

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        site = {
            "name": own_site.current().name,
            "domain": urlsplit(settings.LUDO_PUBLIC_URL).netloc,
        }
        context = {"request": self.request, "email": email, **context, "current_site": site}
        try:
            mail.send(self.render_mail(template_prefix, email, context))
        except OSError as error:
            logger.error("A mail could not be sent; check EMAIL_URL. %s", type(error).__name__)
            self.request.mail_failed = True
            ratelimit.clear(self.request, action="confirm_email", key=email.lower())
            messages.error(self.request, _("We could not send the mail. Please try again later."))

    def add_message(
        self,
        request: HttpRequest,
        level: int,
        message_template: str | None = None,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        # allauth takes every mail for sent.
        if not (message_template == MAIL_WAS_SENT and hasattr(request, "mail_failed")):
            super().add_message(request, level, message_template, *args, **kwargs)


class SecondStepAdapter(DefaultMFAAdapter):  # type: ignore[misc]
    def get_totp_issuer(self) -> str:
        return own_site.current().name


def _mailed(link: str) -> str:
    """The link at the site's own address: whoever asks for a mail chooses the Host header."""
    return str(settings.LUDO_PUBLIC_URL) + urlsplit(link).path
