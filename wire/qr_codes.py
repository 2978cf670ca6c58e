"""A link as a QR code."""

from io import BytesIO

import segno
from django.http import HttpResponse


def response(link: str) -> HttpResponse:
    picture = BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="svg", scale=6, border=3, light="#fff")
    return HttpResponse(picture.getvalue(), "image/svg+xml")
