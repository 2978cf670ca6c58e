"""Turns what a client sent into a typed value, or a refusal that names the fault."""

from typing import Any, TypeVar

import msgspec
from django.utils.translation import gettext_lazy as _

from wire.refusals import Refusal

MAX_BYTES = 4096
MAX_NESTING = 8

T = TypeVar("T")


def too_large(limit: int) -> Refusal:
    return Refusal("too_large", _("That message is larger than %(limit)d bytes."), limit=limit)


def malformed(reason: object, code: str = "bad_request") -> Refusal:
    return Refusal(code, _("That request is not valid: %(reason)s"), reason=reason)


def parse(raw: bytes, decoder: msgspec.json.Decoder[T], limit: int = MAX_BYTES) -> T:
    if len(raw) > limit:
        raise too_large(limit)
    try:
        # Counting brackets spares ordinary messages the second decoding.
        brackets = raw.count(b"{") + raw.count(b"[")
        if brackets > MAX_NESTING and _too_deep(raw):
            message = _("That message is nested more than %(limit)d levels deep.")
            raise Refusal("bad_request", message, limit=MAX_NESTING)
        return decoder.decode(raw)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise malformed(error) from error


def _too_deep(raw: bytes) -> bool:
    try:
        level: list[Any] = [msgspec.json.decode(raw)]
    except RecursionError:
        return True
    for _depth in range(MAX_NESTING):
        level = [
            item
            for value in level
            if isinstance(value, dict | list)
            for item in (value.values() if isinstance(value, dict) else value)
        ]
    return any(isinstance(value, dict | list) for value in level)
