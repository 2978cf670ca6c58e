"""The variants and house rules that a table may choose from."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from itertools import combinations
from typing import NamedTuple

from games.rules.board import YARD
from games.rules.classic import CLASSIC, STARTS
from games.rules.german import GERMAN
from games.rules.popular import POPULAR, POPULAR6
from games.rules.twist import REAL_SHELLS, TWIST5, TWIST7
from games.rules.variant import Variant


class OptionsError(ValueError):
    """No game can be played with these options."""


class HouseRule(NamedTuple):
    families: frozenset[str]
    apply: Callable[[Variant], Variant]


VARIANTS: Mapping[str, Variant] = {
    variant.name: variant for variant in (CLASSIC, POPULAR, POPULAR6, GERMAN, TWIST5, TWIST7)
}

_ALL = frozenset(variant.family for variant in VARIANTS.values())
_CLASSIC = frozenset({"classic"})
_TWIST = frozenset({"twist"})

HOUSE_RULES: Mapping[str, HouseRule] = {
    "quick": HouseRule(
        _ALL - {"german"},
        lambda rules: replace(rules, opening=rules.quick_opening, pieces_to_win=2),
    ),
    "places": HouseRule(_ALL, lambda rules: replace(rules, play_on=True)),
    "bonus_roll": HouseRule(_CLASSIC, lambda rules: replace(rules, bonus_roll=True)),
    "open_road": HouseRule(_CLASSIC, lambda rules: replace(rules, open_road=True)),
    "unsafe_starts": HouseRule(_CLASSIC, lambda rules: replace(rules, safe=rules.safe - STARTS)),
    "real_shells": HouseRule(_TWIST, lambda rules: replace(rules, faces=REAL_SHELLS)),
    "all_in_yard": HouseRule(
        _CLASSIC | {"german"}, lambda rules: replace(rules, opening=(YARD,) * 4)
    ),
    "two_pieces": HouseRule(
        _ALL - _TWIST, lambda rules: replace(rules, opening=rules.opening[2:], pieces_to_win=2)
    ),
    "three_tries": HouseRule(_ALL - _TWIST, lambda rules: replace(rules, tries=3)),
    "teams": HouseRule(_ALL - _TWIST, lambda rules: replace(rules, teams=True)),
}

CLASHES = (
    ("quick", "all_in_yard"),
    ("quick", "two_pieces"),
    ("quick", "teams"),
    ("places", "teams"),
)


def clash(house_rules: Collection[str]) -> tuple[str, str] | None:
    """Two of these house rules that don't go together, if there are such."""
    return next((pair for pair in CLASHES if all(name in house_rules for name in pair)), None)


def rule_sets(variant: str) -> Iterator[tuple[str, ...]]:
    """Each combination of house rules that this variant can be played with."""
    family = VARIANTS[variant].family
    fitting = [name for name, rule in HOUSE_RULES.items() if family in rule.families]
    for size in range(len(fitting) + 1):
        yield from (chosen for chosen in combinations(fitting, size) if not clash(chosen))


def player_counts(variant: str, house_rules: Iterable[str] = ()) -> tuple[int, ...]:
    rules = rules_for(variant, house_rules)
    return tuple(count for count in rules.board.seating if not rules.teams or count in (4, 6))


def check_options(variant: str, players: int, house_rules: Iterable[str] = ()) -> None:
    """Raise ValueError, naming the cause, unless a game can be played with these options."""
    rules = rules_for(variant, house_rules)
    *fewer, most = counts = player_counts(variant, rules.house_rules)
    if players not in counts:
        game = "a game in teams" if rules.teams else "a game"
        choices = f"{', '.join(map(str, fewer))} or {most}" if fewer else most
        raise OptionsError(f"{game} has {choices} players, not {players!r}")


def rules_for(variant: str, house_rules: Iterable[str] = ()) -> Variant:
    """The variant with its house rules applied, whatever their order."""
    if variant not in VARIANTS:
        raise OptionsError(f"unknown variant {variant!r}: choose from {', '.join(VARIANTS)}")
    if isinstance(house_rules, str):
        raise OptionsError(f"house rules are a list of names, such as [{house_rules!r}]")
    chosen = tuple(house_rules)
    for name in chosen:
        if name not in HOUSE_RULES:
            raise OptionsError(f"unknown house rule {name!r}: choose from {', '.join(HOUSE_RULES)}")
        if VARIANTS[variant].family not in HOUSE_RULES[name].families:
            raise OptionsError(f"the house rule {name!r} does not fit {variant}")
    return _combine(variant, frozenset(chosen))


@cache
def _combine(variant: str, chosen: frozenset[str]) -> Variant:
    names = tuple(name for name in HOUSE_RULES if name in chosen)
    if pair := clash(names):
        raise OptionsError(f"the house rules {pair[0]!r} and {pair[1]!r} do not go together")
    rules = replace(VARIANTS[variant], house_rules=names)
    for name in names:
        rules = HOUSE_RULES[name].apply(rules)
    return rules
