"""allauth, told about players, their names, and a site that may have no mail server."""

import logging
from email.utils import formataddr, parseaddr
from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core.exceptions import ImmediateHttpResponse
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponseRedirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from accounts import membership, players
from accounts.models import User
from wire.database import writing
from wire.refusals import Refusal

logger = logging.getLogger(__name__)


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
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
        except (IntegrityError, Refusal) as error:  # Someone took the name meanwhile.
            messages.error(request, players.name_taken().message)
            raise ImmediateHttpResponse(HttpResponseRedirect(request.get_full_path())) from error
        return user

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
        return formataddr((name or settings.LUDO_SITE_NAME, address))

    def format_email_subject(self, subject: str) -> str:
        return f"[{settings.LUDO_SITE_NAME}] {subject}"

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        site = {
            "name": settings.LUDO_SITE_NAME,
            "domain": urlsplit(settings.LUDO_PUBLIC_URL).netloc,
        }
        try:
            super().send_mail(template_prefix, email, {**context, "current_site": site})
        except OSError as error:  # SMTP's errors too
            logger.error("A mail could not be sent; check EMAIL_URL. %s", type(error).__name__)
            messages.error(self.request, _("We could not send the mail. Please try again later."))


def _mailed(link: str) -> str:
    """The link at the site's own address: whoever asks for a mail chooses the Host header."""
    return str(settings.LUDO_PUBLIC_URL) + urlsplit(link).path
