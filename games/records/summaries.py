"""A game in the reader's words: what was played, by whom, and how it ended."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from unicodedata import bidirectional

from django.urls import reverse
from django.utils.translation import get_language_bidi, pgettext
from django.utils.translation import gettext as _

from accounts import names
from games import characters
from games.catalogue import house_rule_name, variant_name
from games.models import Game, Participant, RatingChange
from games.records import credit
from games.records.record import COLOUR_NAMES
from games.rules import Position
from games.rules.board import COLOURS


@dataclass(frozen=True)
class Standing:
    participant: Participant
    name: str
    profile: str | None
    change: RatingChange | None
    place: int | None = None
    """As the player's own history counts it."""

    @property
    def paint(self) -> int:
        return COLOURS.index(self.participant.paint)

    @property
    def colour(self) -> str:
        return str([*COLOUR_NAMES.values()][self.paint])


@dataclass(frozen=True)
class Summary:
    game: Game
    standings: list[Standing]
    """The winner first."""

    @cached_property
    def sides(self) -> list[list[Standing]]:
        """The standings with partners together. Without teams, each is a side alone."""
        sides: dict[tuple[int, ...], list[Standing]] = {}
        for each in self.standings:
            sides.setdefault(self.game.side_of(each.participant.seat), []).append(each)
        return list(sides.values())

    @property
    def variant(self) -> str:
        return variant_name(self.game.variant)

    @property
    def house_rules(self) -> list[str]:
        return [house_rule_name(rule) for rule in self.game.house_rules]

    @property
    def begins_midway(self) -> bool:
        """Carried on offline by a page that had not seen the earlier turns."""
        game = self.game
        opening = Position.start(game.variant, len(self.standings), game.house_rules)
        return game.offline and game.start != str(opening)

    @property
    def rated(self) -> bool:
        return any(standing.change for standing in self.standings)

    @property
    def headline(self) -> str:
        first, *partners = self.sides[0]
        if not self.game.finished:
            return _("This game is still being played")
        if first.participant.place != 1:
            return _("This game was abandoned")
        if partners and not partners[0].participant.out:
            both = {"name": _isolated(first.name), "partner": _isolated(partners[0].name)}
            return _("%(name)s and %(partner)s won") % both
        return _("%(name)s won") % {"name": _isolated(first.name)}

    @property
    def description(self) -> str:
        """For link previews."""
        return f"{self.variant}: {' · '.join(map(_placed, self.sides))}"


def of(game: Game, participants: Iterable[Participant]) -> Summary:
    taken: set[str] = set()
    seats, standings = list(participants), []
    cast = characters.cast((each.pk, each.level) for each in seats)
    for participant in seats:
        name = names.told_apart(_name(game, participant, cast), taken)
        change = getattr(participant, "rating_change", None)
        place = credit.place(game, participant, seats)
        standings.append(Standing(participant, name, _profile(participant), change, place))
    # A seat with no place takes the first open one: after the finishers, before those who left.
    open_place = min(set(range(1, len(seats) + 2)) - {each.place for each in seats})
    standings.sort(key=lambda s: (s.participant.place or open_place, bool(s.participant.out)))
    return Summary(game, standings)


def _placed(side: list[Standing]) -> str:
    place, together = side[0].participant.place, " + ".join(_isolated(each.name) for each in side)
    return f"{place}. {together}" if place else together


def _name(game: Game, participant: Participant, cast: dict[int, str]) -> str:
    player = participant.player and participant.player.as_of(game.finished)
    if player is None:
        levels = {
            "easy": pgettext("level", "Easy"),
            "medium": pgettext("level", "Medium"),
            "hard": pgettext("level", "Hard"),
        }
        name = characters.NAMES[cast[participant.pk]]
        return _("%(name)s (%(level)s)") % {"name": name, "level": levels[participant.level]}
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
