"""How much may be said at a table: any text, only the ready-made phrases, or nothing."""

from django.conf import settings
from django.utils.translation import gettext_lazy as _

from accounts import own_site
from lobby.models import Table
from wire.refusals import Refusal

MODES = ("text", "phrases", "off")
"""Each is stricter than the one before."""


def mode(private: bool, own: str = "text") -> str:
    """The strictest of the table's own mode, the site's, and that for public tables."""
    public = "phrases" if settings.LUDO_PHRASES_ONLY and not private else "text"
    return max(own, own_site.current().chat, public, key=MODES.index)


def require(code: str, typed: bool) -> None:
    """Refuse a typed line, or else a phrase or a reaction, that this table doesn't allow."""
    for private, own in Table.objects.filter(code=code).values_list("private", "chat"):
        allowed = mode(private, own)
        if allowed == "off":
            raise Refusal("chat_off", _("Chat is switched off at this table."))
        if allowed == "phrases" and typed:
            message = _("Only the ready-made phrases can be sent at this table.")
            raise Refusal("phrases_only", message)
