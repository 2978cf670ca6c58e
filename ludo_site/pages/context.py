"""What every template knows about the site and the visitor."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import get_language

from accounts import identity, players, preferences
from accounts.members import rename_notice
from games import catalogue
from ludo_site.i18n import js_translations
from ludo_site.pages import notices
from wire import addresses


def site(request: HttpRequest) -> dict[str, Any]:
    player = players.of_request(request)
    who = identity.of_request(request)
    rename_notice.tell_member(request)
    about = {"site_name": settings.LUDO_SITE_NAME, "support_email": settings.LUDO_SUPPORT_EMAIL}
    return {
        **about,
        "public_url": addresses.public_url(request),
        "catalog_url": js_translations.url(get_language()),
        "player": player,
        "sends_mail": bool(settings.EMAIL_URL),
        "boot": {
            **about,
            "player": players.describe(player),
            "settings": preferences.of(player),
            "relations": who.relations(),
            "catalogue": catalogue.describe(),
            "language": get_language(),
            "notices": notices.current(),
            "tester": bool(who.admitted),
        },
    }
