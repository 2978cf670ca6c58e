"""The games and house rules on offer, in the reader's words. Every page takes them from here."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games import characters
from games.rules import HOUSE_RULES, VARIANTS
from games.rules.options import CLASHES

FAMILIES = {
    "classic": {
        "family_name": _("Classic Ludo"),
        "title": _("A game of Classic Ludo"),
        "dice": "die",
    },
    "popular": {
        "family_name": _("Popular Ludo"),
        "title": _("A game of Popular Ludo"),
        "dice": "die",
    },
    "german": {"family_name": _("German Ludo"), "title": _("A game of German Ludo"), "dice": "die"},
    "twist": {"family_name": _("Ludo Twist"), "title": _("A game of Ludo Twist"), "dice": "shells"},
}
CAPTIONS = {
    # Translators: this and the next three lines are narrow. Use words of up to ten letters.
    "classic": (_("Classic"), _("Pairs block the way")),
    "popular": (_("Popular"), _("As on most phones")),
    "german": (pgettext_lazy("game", "German"), _("No safe squares")),
    "twist": (_("Twist"), _("Shells for a die")),
}
"""Under each family's picture, four to a phone's width."""
GAMES = {
    "classic": (_("Classic"), _("The board game: two pieces together block the way.")),
    "popular": (_("Popular"), _("As on most phones: nothing blocks, and stars are shared.")),
    "popular6": (_("Popular for six"), _("The same rules on six arms, for up to six players.")),
    "german": (
        pgettext_lazy("game", "German"),
        _("No safe squares, and a 6 must bring a piece in."),
    ),
    "twist5": (_("Twist 5×5"), _("Cowrie shells on a small grid. Capture before you can finish.")),
    "twist7": (_("Twist 7×7"), _("Cowrie shells on a big grid, for a longer chase.")),
}
RULES = {
    "quick": (_("Quick game"), _("Pieces start on the board, and two in the centre win.")),
    "places": (
        _("Play for places"),
        _("After the winner finishes, the others play on for their places."),
    ),
    "bonus_roll": (_("Bonus roll"), _("A capture or reaching the centre earns another roll.")),
    "open_road": (_("Open road"), _("You may pass a blockade, but still not land on it.")),
    "unsafe_starts": (
        _("Unsafe starts"),
        _("Start squares are not stars, so pieces can be captured there."),
    ),
    "real_shells": (_("Real shells"), _("The odds of real cowrie shells: a 4 or an 8 is rare.")),
    "all_in_yard": (_("All in the yard"), _("No piece begins on the start square.")),
    "two_pieces": (_("Two pieces"), _("Everyone has two pieces, for a much shorter game.")),
    "three_tries": (_("Three tries"), _("When only a 6 can help you, you get three rolls for it.")),
    "teams": (_("Teams"), _("Players who sit opposite are partners, and win together.")),
}
COLOURS = {
    "red": _("Red"),
    "green": _("Green"),
    "yellow": _("Yellow"),
    "blue": _("Blue"),
    "orange": _("Orange"),
    "purple": _("Purple"),
}
BIGGER_BOARDS = {"popular6": "popular"}
"""Games that are not chosen by name, but by asking another for more seats."""


def variant_name(variant: str) -> str:
    return str(GAMES[variant][0])


def house_rule_name(rule: str) -> str:
    return str(RULES[rule][0])


def game(variant: str) -> dict[str, Any]:
    family = VARIANTS[variant].family
    return {
        **_words(*GAMES[variant]),
        **{key: str(value) for key, value in FAMILIES[family].items()},
        "family": family,
        "short_name": str(CAPTIONS[family][0]),
        "line": str(CAPTIONS[family][1]),
        "seats": VARIANTS[variant].board.seats,
        "board_of": BIGGER_BOARDS.get(variant),
        "rules_url": f"/rules/{family}/",
        "house_rules": [name for name, rule in HOUSE_RULES.items() if family in rule.families],
    }


def describe() -> dict[str, Any]:
    return {
        "games": {variant: game(variant) for variant in VARIANTS},
        "house_rules": {rule: _house_rule(rule) for rule in HOUSE_RULES},
        "colours": {colour: str(name) for colour, name in COLOURS.items()},
        "characters": {avatar: str(name) for avatar, name in characters.NAMES.items()},
    }


def _house_rule(rule: str) -> dict[str, Any]:
    excludes = [other for pair in CLASHES if rule in pair for other in pair if other != rule]
    return {**_words(*RULES[rule]), "excludes": excludes}


def _words(name: object, about: object) -> dict[str, str]:
    return {"name": str(name), "about": str(about)}
