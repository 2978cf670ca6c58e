"""What may be a name, and when two names are the same."""

import unicodedata
from itertools import chain, count

import regex
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from wire import text
from wire.refusals import Refusal

MAX_LENGTH = 24
"""In characters as a reader counts them: a flag, or a letter with its accents, is one."""
MAX_PARTS = 10
"""The code points of one such character. The longest emoji has ten."""
MAX_CODE_POINTS = MAX_LENGTH * MAX_PARTS

JOINERS = "\u200c\u200d"
VARIATION_SELECTORS = "\ufe0e\ufe0f"
TATWEEL = "\u0640"
"""Stretches an Arabic word, and changes nothing in how it is read."""

# The regex package knows a newer Unicode than Python does, and so the newest emoji.
PICTURE = r"\p{Extended_Pictographic}"
EMOJI = regex.compile(
    rf"""
    [0-9\#*] \ufe0f \u20e3                                     # a key
    | \U0001f3f4 [\U000e0061-\U000e007a]{{4,6}} \U000e007f     # a region's flag
    | {PICTURE} [\ufe0f\p{{EMod}}]? (?: \u200d {PICTURE} [\ufe0f\p{{EMod}}]? )*
    """,
    regex.VERBOSE,
)
# Joiners are part of the spelling in Indian scripts and in Persian (RFC 5892, appendix A).
SPELLING = rf"""
    (?<= \p{{ccc=Virama}} ) [{JOINERS}]
    | (?<= [\p{{jt=L}}\p{{jt=D}}] \p{{Mn}}* ) \u200c (?= \p{{Mn}}* [\p{{jt=R}}\p{{jt=D}}] )
"""
INVISIBLE = regex.compile(
    rf"(?P<needed> {EMOJI.pattern} | {SPELLING} ) | [\p{{Cf}}{VARIATION_SELECTORS}]", regex.VERBOSE
)
UNUSABLE = regex.compile(
    rf"[\p{{Cc}}\p{{Cs}}\p{{Co}}[\p{{Cn}}--{PICTURE}][\p{{DI}}--[\p{{Cf}}{VARIATION_SELECTORS}]]]",
    regex.VERSION1,
)
CHARACTER = regex.compile(r"\X")


def clean(typed: str) -> str:
    """The name as it is stored and shown."""
    if len(typed) > 4 * MAX_CODE_POINTS:
        raise _too_long()
    name, before = typed, None
    while name != before:
        # Keyboards and chat apps add invisible marks that nobody meant to type.
        before, name = name, INVISIBLE.sub(lambda found: found["needed"] or "", name)
        name = " ".join(unicodedata.normalize("NFKC", name).split())
    if not text.is_visible(key(name)):
        raise Refusal("bad_name", _("A name needs at least one character that can be seen."))
    if unusable := UNUSABLE.search(name):
        raise _cannot_use(unusable[0], name[: unusable.start()])
    characters = list(CHARACTER.finditer(name))
    if len(characters) > MAX_LENGTH:
        raise _too_long()
    for character in characters:
        if len(character[0]) > MAX_PARTS and len(name) > MAX_LENGTH:
            message = _("The character %(character)s has too many parts to be used in a name.")
            raise Refusal("bad_name", message, character=character[0][:MAX_PARTS])
    return name


def key(name: str) -> str:
    """Equal for names that differ only in case, width, spacing or invisible marks."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    seen = "".join(c for c in folded if not _is_decoration(c) and c not in text.BLANKS)
    return " ".join(seen.split())


def told_apart(name: str, taken: set[str]) -> str:
    """The name, with a number if its key is among those taken. Its own is then added to them."""
    numbered = (f"{name} {number}" for number in count(2))
    shown = next(each for each in chain([name], numbered) if key(each) not in taken)
    taken.add(key(shown))
    return shown


def validate(name: str) -> None:
    try:
        clean(name)
    except Refusal as refusal:
        raise ValidationError(refusal.message, refusal.code) from refusal


def _is_decoration(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or character in VARIATION_SELECTORS + TATWEEL


def _too_long() -> Refusal:
    return Refusal("bad_name", _("A name can have at most %(limit)d characters."), limit=MAX_LENGTH)


def _cannot_use(character: str, before: str) -> Refusal:
    """None of these characters can be drawn, so the message gives its number and its place."""
    message = _("Character %(place)d of that name (%(number)s) can't be used in names.")
    place = len(CHARACTER.findall(before)) + 1
    return Refusal("bad_name", message, place=place, number=f"U+{ord(character):04X}")
