"""Free text from players."""

import unicodedata

from django.utils.translation import gettext_lazy as _

from wire.refusals import Refusal

# Letters and symbols that are drawn as nothing.
BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0")
# These would turn the text after them around.
DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def one_line(text: str) -> str:
    """The text on one line, without control characters."""
    return "".join(
        character
        for character in " ".join(text.split())
        if unicodedata.category(character) not in ("Cc", "Cs")
        and character not in DIRECTION_CONTROLS
    ).strip()


def is_visible(text: str) -> bool:
    return any(
        (category := unicodedata.category(character))[0] in "LNPS" or category == "Cn"  # new emoji
        for character in text
        if character not in BLANKS
    )


def require_visible(text: str) -> None:
    if not is_visible(text):
        raise Refusal("bad_request", _("Write something first."))


def require_at_most(limit: int, text: str) -> None:
    if len(text) > limit:
        raise Refusal(
            "too_large", _("A message can have at most %(limit)d characters."), limit=limit
        )
