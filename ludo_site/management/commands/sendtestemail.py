from typing import Any

from django.conf import settings
from django.core.management.base import CommandError
from django.core.management.commands import sendtestemail


class Command(sendtestemail.Command):
    """Django's own says nothing when there is no mail server, and nothing when all went well."""

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.EMAIL_URL:
            raise CommandError("The site sends no mail. Set EMAIL_URL to a mail server.")
        if not options["email"]:
            raise CommandError("Name an address: ludo sendtestemail you@example.org")
        try:
            super().handle(*args, **options)
        except (OSError, ValueError) as error:  # SMTP's errors too, and an address that is none
            raise CommandError(
                f"The mail was not sent: {error}. Check the address, EMAIL_URL and LUDO_FROM_EMAIL."
            ) from error
        self.stdout.write(f"The mail server took a mail from {settings.DEFAULT_FROM_EMAIL}.")
