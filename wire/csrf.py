"""Django's CSRF check, fitted to programs, and to HTTPS proxies that the site wasn't told of."""

from django.conf import settings
from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from wire import advice


class ProgramsMiddleware(MiddlewareMixin):
    """Gives Django the Origin that it expects, where the request is as good as that."""

    def process_request(self, request: HttpRequest) -> None:
        headers, host = request.META, request.get_host()
        if request.is_secure():
            # Over HTTPS Django wants an Origin or a Referer. A browser always sends the first.
            if request.path.startswith("/api/") and "HTTP_REFERER" not in headers:
                headers.setdefault("HTTP_ORIGIN", f"https://{host}")
        elif headers.get("HTTP_ORIGIN") == f"https://{host}" != settings.LUDO_PUBLIC_URL:
            # Our own page, from behind a proxy that took the TLS off.
            headers["HTTP_ORIGIN"] = f"http://{host}"
            advice.give(
                "The site is being reached through an HTTPS proxy or tunnel. Set LUDO_PUBLIC_URL "
                "to its https:// address, for secure cookies and the right links."
            )


def wrong_address(request: HttpRequest) -> str | None:
    """What to tell a visitor who failed the check, if the page's address is the cause."""
    origin = request.headers.get("Origin", "null")
    if origin in ("null", settings.LUDO_PUBLIC_URL):
        return None
    if origin.partition("://")[2] != request.get_host():
        advice.give(
            "A form was refused, since its page is at an address that the site doesn't know. If "
            "the site is behind a proxy or tunnel, set LUDO_PUBLIC_URL to the address that "
            "players use."
        )
        return _(
            "The site doesn't know the address of this page. If you host it, set "
            "LUDO_PUBLIC_URL to the address that players use."
        )
    if settings.CSRF_COOKIE_SECURE and settings.CSRF_COOKIE_NAME not in request.COOKIES:
        return _("This site works only at %(address)s.") % {"address": settings.LUDO_PUBLIC_URL}
    return None
