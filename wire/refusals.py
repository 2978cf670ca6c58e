"""One type carries a refusal to HTTP and sockets alike."""

from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

STATUSES = {
    400: ("bad_request", "bad_name", "bad_code"),
    403: (
        "banned",
        "beta_required",
        "forbidden",
        "name_required",
        "not_host",
        "not_seated",
        "not_yours",
        "session_expired",
        "silenced",
        "turned_away",
    ),
    404: ("not_found", "table_not_found"),
    405: ("wrong_method",),
    413: ("too_large",),
    429: ("too_fast", "too_many"),
    503: ("try_again",),
}
CONFLICT = 409


class Refusal(Exception):
    """A request that changes nothing. The code is stable; the message is translated late."""

    def __init__(self, code: str, message: "StrOrPromise", **values: object) -> None:
        super().__init__(code)
        self.code = code
        self._message = message
        self._values = values
        self.details: dict[str, object] = {}
        """More fields, sent beside the code and the message."""

    @property
    def status(self) -> int:
        return next((status for status, codes in STATUSES.items() if self.code in codes), CONFLICT)

    @property
    def message(self) -> str:
        """The message in the active language."""
        return str(self._message % self._values if self._values else self._message)

    def describe(self) -> dict[str, object]:
        return {"code": self.code, "message": self.message, **self.details}


def try_again() -> Refusal:
    return Refusal("try_again", _("The server could not do that just now. Please try again."))


def too_fast() -> Refusal:
    return Refusal("too_fast", _("That was too much at once. Wait a moment, then try again."))
