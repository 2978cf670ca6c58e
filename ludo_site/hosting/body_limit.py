"""Refuses an oversized request, which Django would first copy to disk whole."""

from typing import Any

import msgspec
from django.conf import settings
from django.http import parse_cookie
from django.utils import translation

from wire import languages, parsing

MAX_BODY_BYTES = 1024 * 1024


class TooLarge(Exception):
    pass


class BoundedBodies:
    def __init__(self, application: Any) -> None:
        self.application = application

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        size = 0

        async def counted() -> Any:
            nonlocal size
            event = await receive()
            size += len(event.get("body", b""))
            if size > MAX_BODY_BYTES:
                raise TooLarge
            return event

        try:
            await self.application(scope, counted, send)
        except TooLarge:
            await _refuse(scope, send)


async def _refuse(scope: Any, send: Any) -> None:
    headers = {name: value.decode("latin1") for name, value in scope["headers"]}
    chosen = parse_cookie(headers.get(b"cookie", "")).get(settings.LANGUAGE_COOKIE_NAME, "")
    refusal = parsing.too_large(MAX_BODY_BYTES)
    with translation.override(languages.negotiate(chosen, headers.get(b"accept-language", ""))):
        body = msgspec.json.encode({"code": refusal.code, "message": refusal.message})
    fields = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]
    await send({"type": "http.response.start", "status": refusal.status, "headers": fields})
    await send({"type": "http.response.body", "body": body})
