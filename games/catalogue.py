"""The games and house rules on offer, in the reader's words. Every page takes them from here."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from games.rules import HOUSE_RULES, VARIANTS

FAMILIES = {
    "classic": {"title": _("A game of Classic Ludo"), "dice": "die"},
    "twist": {"title": _("A game of Ludo Twist"), "dice": "shells"},
}
GAMES = {
    "classic": (_("Classic"), _("The Ludo you know: one die, and a race round the cross.")),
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
}


def variant_name(variant: str) -> str:
    return str(GAMES[variant][0])


def house_rule_name(rule: str) -> str:
    return str(RULES[rule][0])


def game(variant: str) -> dict[str, Any]:
    family = VARIANTS[variant].family
    return {
        **_words(*GAMES[variant]),
        **{key: str(value) for key, value in FAMILIES[family].items()},
        "rules_url": f"/rules/{family}/",
        "house_rules": [name for name, rule in HOUSE_RULES.items() if family in rule.families],
    }


def describe() -> dict[str, Any]:
    return {
        "games": {variant: game(variant) for variant in VARIANTS},
        "house_rules": {rule: _words(*RULES[rule]) for rule in HOUSE_RULES},
    }


def _words(name: object, about: object) -> dict[str, str]:
    return {"name": str(name), "about": str(about)}
