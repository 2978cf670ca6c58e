"""The variants and house rules that a table may choose from."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from games.rules.board import SEATING
from games.rules.classic import CLASSIC, STARTS
from games.rules.twist import REAL_SHELLS, TWIST5, TWIST7
from games.rules.variant import Variant


class HouseRule(NamedTuple):
    families: frozenset[str]
    apply: Callable[[Variant], Variant]


_CLASSIC = frozenset({"classic"})
_TWIST = frozenset({"twist"})

VARIANTS: Mapping[str, Variant] = {variant.name: variant for variant in (CLASSIC, TWIST5, TWIST7)}

HOUSE_RULES: Mapping[str, HouseRule] = {
    "quick": HouseRule(
        _CLASSIC | _TWIST,
        lambda rules: replace(rules, opening=rules.quick_opening, pieces_to_win=2),
    ),
    "places": HouseRule(_CLASSIC | _TWIST, lambda rules: replace(rules, play_on=True)),
    "bonus_roll": HouseRule(_CLASSIC, lambda rules: replace(rules, bonus_roll=True)),
    "open_road": HouseRule(_CLASSIC, lambda rules: replace(rules, open_road=True)),
    "unsafe_starts": HouseRule(_CLASSIC, lambda rules: replace(rules, safe=rules.safe - STARTS)),
    "real_shells": HouseRule(_TWIST, lambda rules: replace(rules, faces=REAL_SHELLS)),
}


def check_options(variant: str, players: int, house_rules: Iterable[str] = ()) -> None:
    """Raise ValueError, naming the cause, unless a game can be played with these options."""
    rules_for(variant, house_rules)
    if players not in SEATING:
        raise ValueError(f"a game has 2, 3 or 4 players, not {players!r}")


def rules_for(variant: str, house_rules: Iterable[str] = ()) -> Variant:
    """The variant with its house rules applied, whatever their order."""
    if variant not in VARIANTS:
        raise ValueError(f"unknown variant {variant!r}: choose from {', '.join(VARIANTS)}")
    if isinstance(house_rules, str):
        raise ValueError(f"house rules are a list of names, such as [{house_rules!r}]")
    chosen = tuple(house_rules)
    for name in chosen:
        if name not in HOUSE_RULES:
            raise ValueError(f"unknown house rule {name!r}: choose from {', '.join(HOUSE_RULES)}")
        if VARIANTS[variant].family not in HOUSE_RULES[name].families:
            raise ValueError(f"the house rule {name!r} does not fit {variant}")
    return _combine(variant, frozenset(chosen))


@cache
def _combine(variant: str, chosen: frozenset[str]) -> Variant:
    names = tuple(name for name in HOUSE_RULES if name in chosen)
    rules = replace(VARIANTS[variant], house_rules=names)
    for name in names:
        rules = HOUSE_RULES[name].apply(rules)
    return rules
