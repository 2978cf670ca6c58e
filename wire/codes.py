"""Codes that people read aloud and type."""

import re
import secrets
import unicodedata
from collections.abc import Iterator
from urllib.parse import unquote

# Without the look-alikes 0 O, 1 I L, 5 S, and B G V Z (8 6 U 2).
ALPHABET = "2346789ACDEFHJKMNPQRTUWXY"
GROUP = 4


def new(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def read(text: str) -> str:
    """The code as it is stored: upper case, ASCII digits, and nothing but letters and digits."""
    return "".join(
        str(unicodedata.decimal(character, character))
        for character in unicodedata.normalize("NFKC", text).upper()
        if character.isalnum() and unicodedata.category(character) != "Lm"  # dash-like letters
    )


def find(text: str, length: int) -> str:
    """The code of that length among other words; failing that, all of the text as `read` has it."""
    whole = read(text)
    if len(whole) <= length:
        return whole
    return read(max(_spellings(text, length), key=_likeness, default=text))


def _spellings(text: str, length: int) -> Iterator[str]:
    """Each run of whole words that spells a possible code, the last first."""
    plain = "".join(
        str(unicodedata.decimal(character, character))
        for character in unicodedata.normalize("NFKC", text)
        if unicodedata.category(character) != "Cf"  # invisible marks
    )
    words = list(re.finditer(r"[A-Za-z0-9]+", plain))
    for first in reversed(range(len(words))):
        code = ""
        for word in words[first : first + length]:
            code += word[0].upper()
            if len(code) == length and set(code) <= set(ALPHABET):
                yield plain[words[first].start() : word.end()]
            if len(code) >= length:
                break


def _likeness(spelling: str) -> tuple[int, ...]:
    """Plain words can spell a code too, as "meet at" does, but seldom in capitals or digits."""
    capitals, pieces = spelling == spelling.upper(), len(spelling.split())
    digits = sum(map(str.isdigit, spelling))
    return capitals and pieces == 1, digits > 0, capitals, -pieces, digits


def find_after(start: str, text: str, length: int) -> str:
    """As `find`, but in a link the code is what follows the pattern `start`."""
    link = re.search(rf"{start}([^/?&#]+)", unquote(text), re.IGNORECASE)
    if link is None:
        return find(text, length)
    word = find(next(iter(link[1].split()), ""), length)
    return word if len(word) == length else find(link[1], length)


def grouped(code: str) -> str:
    """In groups, for reading aloud. The dashes also keep a spreadsheet from seeing a number."""
    return "-".join(code[at : at + GROUP] for at in range(0, len(code), GROUP))
