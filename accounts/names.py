"""What may be a name, and when two names are the same."""

import re
import unicodedata

import precis_i18n
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from wire import text
from wire.refusals import Refusal

MAX_LENGTH = 24
# Part of the spelling in Persian and in Indian scripts; elsewhere they only hide.
JOINERS = "\u200c\u200d"
VARIATION_SELECTORS = "\ufe0e\ufe0f"
PICTURE = "[\u2190-\u2bff\U0001f000-\U0001faff]\ufe0f?"
EMOJI = re.compile(f"{PICTURE}(?:\u200d?{PICTURE})*")

_nickname = precis_i18n.get_profile("NicknameCasePreserved")


def clean(typed: str) -> str:
    """The name as it is stored and shown."""
    # Keyboards and chat apps add invisible marks that nobody meant to type.
    name = "".join(
        character
        for character in " ".join(typed.split())
        if character in JOINERS or not _is_invisible_mark(character)
    )
    if not text.is_visible(unicodedata.normalize("NFKC", name)):
        raise Refusal("bad_name", _("A name needs at least one character that can be seen."))
    try:
        name = _mend_emoji(_enforce(name), typed)
    except UnicodeEncodeError as error:
        message = _("That name has a character that can't be used in names.")
        raise Refusal("bad_name", message) from error
    if len(name) > MAX_LENGTH:
        message = _("A name can have at most %(limit)d characters.")
        raise Refusal("bad_name", message, limit=MAX_LENGTH)
    return name


def key(name: str) -> str:
    """Equal for names that differ only in case, width, spacing or invisible marks."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    seen = "".join(c for c in folded if not _is_invisible_mark(c) and c not in text.BLANKS)
    return " ".join(seen.split())


def validate(name: str) -> None:
    try:
        clean(name)
    except Refusal as refusal:
        raise ValidationError(refusal.message, refusal.code) from refusal


def _is_invisible_mark(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or character in VARIATION_SELECTORS


def _mend_emoji(name: str, typed: str) -> str:
    """Put back the marks that make a heart red, or one picture out of several."""
    whole = {re.sub("[\ufe0f\u200d]", "", run): run for run in EMOJI.findall(typed)}
    return EMOJI.sub(lambda run: whole.get(run[0], run[0]), name)


def _enforce(name: str) -> str:
    try:
        return str(_nickname.enforce(name))
    except UnicodeEncodeError:
        return str(_nickname.enforce("".join(c for c in name if c not in JOINERS)))
