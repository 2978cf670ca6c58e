"""Names that are spelt differently and look the same, by Unicode's confusables (UTS 39)."""

import unicodedata
from functools import cache

from accounts import names

OUTLINE_LENGTH = 200
# A capital I passes for a small i by its case, and for a small L by its shape. That doesn't make
# i and l alike, or "Lia" would be "Ila".
STROKES = "iIlL"
ALIKE_STROKES = ({"i", "I"}, {"I", "l"}, {"l", "L"})


def outline(name: str) -> str:
    """Equal for all names that look alike, and for a few more. Stored, to find them by."""
    return _shapes(names.key(_shapes(name))).casefold().replace("i", "l")[:OUTLINE_LENGTH]


def look_alike(one: str, other: str) -> bool:
    strokes = ([c for c in _shapes(name) if c in STROKES] for name in (one, other))
    return outline(one) == outline(other) and all(
        a == b or {a, b} in ALIKE_STROKES for a, b in zip(*strokes, strict=False)
    )


def _shapes(name: str) -> str:
    return unicodedata.normalize("NFD", name).translate(_prototypes())


@cache
def _prototypes() -> dict[int, str]:
    """For each character that can pass for another, the one that stands for them all."""
    from confusable_homoglyphs.confusables import confusables_data as alike  # Slow to load.

    table = {}
    # The list goes both ways: a prototype has all of its kind, and each of those has only it.
    for listed, (first, *more) in alike.items():
        character, other = (each.strip("\u200e") for each in (listed, first["c"]))
        if len(character) == 1 and not more:
            is_prototype = len(other) > 1 or len(alike[first["c"]]) > 1 or other < character
            if is_prototype and character != "I":
                table[ord(character)] = other
    return table
