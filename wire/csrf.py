"""The API asks a program for the CSRF token, and for no header that only browsers send."""

from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin


class ProgramsMiddleware(MiddlewareMixin):
    """Over HTTPS Django also wants an Origin or a Referer. A browser always sends the first."""

    def process_request(self, request: HttpRequest) -> None:
        headers = request.META
        if (
            request.is_secure()
            and request.path.startswith("/api/")
            and "HTTP_REFERER" not in headers
        ):
            headers.setdefault("HTTP_ORIGIN", f"https://{request.get_host()}")
