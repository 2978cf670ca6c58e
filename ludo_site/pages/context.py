"""What every template knows about the site and the visitor."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import get_language

from accounts import identity, logos, own_site, players, preferences
from accounts.members import rename_notice
from games import offer
from ludo_site.i18n import js_translations
from ludo_site.pages import notices
from wire import addresses


def about_the_site() -> dict[str, Any]:
    """The same for every visitor, and known without the database."""
    chosen = own_site.current()
    return {
        "site_name": chosen.name,
        "support_email": settings.LUDO_SUPPORT_EMAIL,
        "own_site": chosen,
        "look": {
            "logo": logos.url("logo.svg"),
            "apple_icon": logos.url("icon-apple.png"),
            "preview": logos.url("preview.png"),
            "accent_css": chosen.accent and reverse("help:accent", args=[chosen.accent]),
        },
    }


def site(request: HttpRequest) -> dict[str, Any]:
    player = players.of_request(request)
    who = identity.of_request(request)
    rename_notice.tell_member(request)
    chosen = own_site.current()
    return {
        **about_the_site(),
        "public_url": addresses.public_url(request),
        "catalog_url": js_translations.url(get_language()),
        "player": player,
        "provider": settings.LUDO_OIDC_ISSUER and settings.LUDO_OIDC_NAME,
        "sends_mail": bool(settings.EMAIL_URL),
        "boot": {
            "site_name": chosen.name,
            "support_email": settings.LUDO_SUPPORT_EMAIL,
            "sign_up": chosen.sign_up,
            "invitation_only": chosen.invitation_only,
            "player": players.describe(player),
            "settings": preferences.of(player),
            "relations": who.relations(),
            "catalogue": offer.describe(),
            "language": get_language(),
            "notices": notices.current(),
            "tester": bool(who.admitted),
        },
    }
