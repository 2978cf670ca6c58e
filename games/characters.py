"""Who the computers are: an animal for each level, and one of its kind for each seat."""

from collections import Counter
from collections.abc import Iterable

from django.utils.translation import pgettext_lazy

ANIMALS = {"easy": "rabbit", "medium": "fox", "hard": "owl"}
NAMES = {
    "rabbit-1": pgettext_lazy("a rabbit's name", "Pip"),
    "rabbit-2": pgettext_lazy("a rabbit's name", "Hopper"),
    "rabbit-3": pgettext_lazy("a rabbit's name", "Daisy"),
    "rabbit-4": pgettext_lazy("a rabbit's name", "Bean"),
    "rabbit-5": pgettext_lazy("a rabbit's name", "Toffee"),
    "fox-1": pgettext_lazy("a fox's name", "Rusty"),
    "fox-2": pgettext_lazy("a fox's name", "Dash"),
    "fox-3": pgettext_lazy("a fox's name", "Ginger"),
    "fox-4": pgettext_lazy("a fox's name", "Felix"),
    "fox-5": pgettext_lazy("a fox's name", "Maple"),
    "owl-1": pgettext_lazy("an owl's name", "Hoot"),
    "owl-2": pgettext_lazy("an owl's name", "Otto"),
    "owl-3": pgettext_lazy("an owl's name", "Luna"),
    "owl-4": pgettext_lazy("an owl's name", "Sage"),
    "owl-5": pgettext_lazy("an owl's name", "Merlin"),
}
OF_A_KIND = len(NAMES) // len(ANIMALS)


def cast(levels: Iterable[tuple[int, str]]) -> dict[int, str]:
    """The character of each computer among these ids and levels, counted off in order of id."""
    seen: Counter[str] = Counter()
    characters = {}
    for pk, level in sorted(levels):
        if level:
            characters[pk] = f"{ANIMALS[level]}-{seen[level] % OF_A_KIND + 1}"
            seen[level] += 1
    return characters
