"""Codes that people read aloud and type."""

import secrets
import unicodedata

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


def grouped(code: str) -> str:
    """In groups, for reading aloud. The dashes also keep a spreadsheet from seeing a number."""
    return "-".join(code[at : at + GROUP] for at in range(0, len(code), GROUP))
