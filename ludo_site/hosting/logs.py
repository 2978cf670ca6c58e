"""Log lines that say what failed and where, but hold nothing of a player's.

A path may hold a table's code or a reset link, and an exception's message may quote a row, with
a seed or a chat line in it. So a request is named by its route, and an exception by its type.
"""

import copy
import logging
import re
import sys
import traceback
from typing import Any

OWN_PACKAGES = ("accounts", "games", "lobby", "ludo_site", "wire")


class Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        record = copy.copy(record)  # Other handlers get the original.
        record.exc_text = None
        if str(record.msg).startswith("Traceback"):  # daphne formats some of its own.
            record.msg, record.exc_info = "Failed", sys.exc_info()
        if record.name.startswith("django.security."):  # A bad request, not a fault of ours.
            record.exc_info = None
        if record.name.partition(".")[0] not in OWN_PACKAGES:
            record.msg, record.args = _without_values(record), None
        return super().format(record)

    def formatException(self, exc_info: Any) -> str:
        chain: list[BaseException] = []
        error = exc_info[1]
        while error is not None and error not in chain:
            chain.append(error)
            error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
        return "\nwhich led to:\n".join(
            "Traceback (most recent call last):\n"
            + "".join(traceback.format_tb(error.__traceback__))
            + _name(error)
            for error in reversed(chain)
        )


def _without_values(record: logging.LogRecord) -> str:
    if request := getattr(record, "request", None):
        match = getattr(request, "resolver_match", None)
        route = f"/{match.route.strip('^$')}" if match else "an unknown route"
        return f"{getattr(record, 'status_code', 'Failure')} for {route}"
    template = str(record.msg)
    if record.name == "asyncio":  # It quotes a callback's arguments and a task's result.
        return re.split(r"[(<\n]", template)[0].strip()
    values = iter(record.args if isinstance(record.args, tuple) else ())
    return re.sub(r"%(\(\w+\))?[\d.]*[dfirs]", lambda _: _harmless(next(values, None)), template)


def _harmless(value: object) -> str:
    if isinstance(value, BaseException):
        return _name(value)
    return str(value) if isinstance(value, int | float) else "…"


def _name(error: BaseException) -> str:
    """Its type, and the system's or the database's own code for it."""
    kind = type(error)
    name = f"{kind.__module__}.{kind.__qualname__}".removeprefix("builtins.")
    for attribute in ("sqlstate", "sqlite_errorname", "errno"):
        if code := getattr(error, attribute, None):
            return f"{name} ({attribute} {code})"
    return name
