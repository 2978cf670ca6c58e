"""Which language a visitor reads, the same for pages and sockets."""

from contextlib import suppress

from django.conf import settings
from django.http import HttpRequest
from django.middleware.locale import LocaleMiddleware
from django.utils import translation
from django.utils.translation.trans_real import parse_accept_lang_header

# Norwegian browsers name their language in three ways, and old Android says "in" for Indonesian.
ALIASES = {"no": "nb", "nn": "nb", "in": "id"}


def negotiate(cookie: str, accept_language: str) -> str:
    """Django's own matching, but for the aliases, and without its need of a request."""
    accepted = [tag for tag, quality in parse_accept_lang_header(accept_language) if quality]
    for tag in (cookie.lower(), *accepted):
        for code in (tag, ALIASES.get(tag.partition("-")[0])):
            with suppress(LookupError):
                return translation.get_supported_language_variant(code or "")
    return settings.LANGUAGE_CODE


def of_request(request: HttpRequest) -> str:
    return negotiate(
        request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, ""),
        request.headers.get("Accept-Language", ""),
    )


class LanguageMiddleware(LocaleMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        request.LANGUAGE_CODE = of_request(request)
        translation.activate(request.LANGUAGE_CODE)
