"""JSON endpoints: a view parses, calls one function and answers."""

import logging
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import msgspec
from django.core.exceptions import RequestDataTooBig
from django.db import Error as DatabaseFault
from django.http import HttpRequest, HttpResponse

from wire import outages, parsing
from wire.refusals import Refusal, try_again

MAX_BODY_BYTES = 16 * 1024

T = TypeVar("T")
View = Callable[..., HttpResponse]
logger = logging.getLogger(__name__)


def answer(data: object = None, status: int = 200) -> HttpResponse:
    if data is None:
        return HttpResponse(status=204)
    return HttpResponse(msgspec.json.encode(data), "application/json", status)


def refuse(refusal: Refusal) -> HttpResponse:
    return answer(refusal.describe(), refusal.status)


@cache
def _decoder(shape: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(shape)


def body(request: HttpRequest, shape: type[T], limit: int = MAX_BODY_BYTES) -> T:
    """The request's JSON as `shape`. No body at all counts as an empty object."""
    try:
        raw = request.body or b"{}"
    except RequestDataTooBig as error:
        raise parsing.too_large(limit) from error
    value: T = parsing.parse(raw, _decoder(shape), limit)  # type: ignore[arg-type]
    return value


def endpoint(**views: View) -> View:
    """One route, with a view for each method: `endpoint(get=read, post=write)`."""

    def dispatch(request: HttpRequest, **arguments: Any) -> HttpResponse:
        method = "get" if request.method == "HEAD" else str(request.method).lower()
        if method not in views:
            allowed = ", ".join(views).upper()
            response = refuse(parsing.malformed(allowed + " only", code="wrong_method"))
            response["Allow"] = allowed
            return response
        try:
            response = views[method](request, **arguments)
        except Refusal as refusal:
            response = refuse(refusal)
        except DatabaseFault as error:
            logger.error("The database failed a request: %s", type(error).__name__)
            outages.note_trouble()
            response = refuse(try_again())
        response.setdefault("Cache-Control", "no-store")
        return response

    return dispatch
