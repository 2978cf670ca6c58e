"""A game in the reader's words: what was played, by whom, and how it ended."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from unicodedata import bidirectional

from django.urls import reverse
from django.utils.translation import get_language_bidi, pgettext
from django.utils.translation import gettext as _

from accounts import names
from games.catalogue import house_rule_name, variant_name
from games.models import Game, Participant, RatingChange
from games.records.record import COLOUR_NAMES


@dataclass(frozen=True)
class Standing:
    participant: Participant
    name: str
    profile: str | None
    change: RatingChange | None

    @property
    def colour(self) -> str:
        return str([*COLOUR_NAMES.values()][self.participant.seat])


@dataclass(frozen=True)
class Summary:
    game: Game
    standings: list[Standing]
    """The winner first."""

    @property
    def variant(self) -> str:
        return variant_name(self.game.variant)

    @property
    def house_rules(self) -> list[str]:
        return [house_rule_name(rule) for rule in self.game.house_rules]

    @property
    def rated(self) -> bool:
        return any(standing.change for standing in self.standings)

    @property
    def headline(self) -> str:
        first = self.standings[0]
        if not self.game.finished:
            return _("This game is still being played")
        if first.participant.place != 1:
            return _("This game was abandoned")
        return _("%(name)s won") % {"name": _isolated(first.name)}

    @property
    def description(self) -> str:
        """For link previews."""
        ranking = " · ".join(
            f"{each.participant.place}. {_isolated(each.name)}"
            if each.participant.place
            else _isolated(each.name)
            for each in self.standings
        )
        return f"{self.variant}: {ranking}"


def of(game: Game, participants: Iterable[Participant]) -> Summary:
    taken: set[str] = set()
    standings = []
    for participant in participants:
        name = names.told_apart(_name(game, participant), taken)
        change = getattr(participant, "rating_change", None)
        standings.append(Standing(participant, name, _profile(participant), change))
    # A seat with no place yet comes after those who finished, and before those who left.
    standings.sort(key=lambda s: (bool(s.participant.out), s.participant.place or math.inf))
    return Summary(game, standings)


def _name(game: Game, participant: Participant) -> str:
    player = participant.player and participant.player.as_of(game.finished)
    if player is None:
        levels = {
            "easy": pgettext("level", "Easy"),
            "medium": pgettext("level", "Medium"),
            "hard": pgettext("level", "Hard"),
        }
        return _("Computer (%(level)s)") % {"level": levels[participant.level]}
    if player.erased:
        return _("Deleted player")
    local_name = str(COLOUR_NAMES.get(participant.local_name, participant.local_name))
    return local_name or player.name or _("Guest")


def _profile(participant: Participant) -> str | None:
    player = participant.player and (participant.player.merged_into or participant.player)
    if player is None or player.is_guest or participant.local_name:
        return None
    return reverse("profile", args=[player.pk])


def _isolated(name: str) -> str:
    """Where there can be no <bdi>, keeps a name from reordering the words around it."""
    mixes = get_language_bidi() or any(bidirectional(letter) in ("R", "AL") for letter in name)
    return f"\u2068{name}\u2069" if mixes else name
