"""Everything that decides what a visitor may do, as one value that a socket can keep."""

import time
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from django.db.models import Q
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts import players, sanctions
from accounts.models import Admission, Player, Relation
from wire.refusals import Refusal

NOBODY: frozenset[int] = frozenset()


@dataclass(frozen=True, slots=True)
class Identity:
    """With no arguments, a visitor who is no player yet."""

    player: int | None = None
    name: str = ""
    guest: bool = True
    staff: bool = False
    banned_until: float = 0
    silenced_until: float = 0
    muted: frozenset[int] = NOBODY
    blocked: frozenset[int] = NOBODY
    blocked_by: frozenset[int] = NOBODY
    favourites: frozenset[int] = NOBODY
    admitted: frozenset[str] = frozenset()

    def require_good_standing(self) -> None:
        if self.banned_until > time.time():
            raise sanctions.Sanction("banned", self.banned_until)

    def require_name(self) -> int:
        """The id of this player, who has a name that others can see."""
        if self.player is None or not self.name:
            raise Refusal("name_required", _("Choose a name first."))
        return self.player

    def relations(self) -> dict[str, list[str]]:
        kinds = {"mute": self.muted, "block": self.blocked, "favourite": self.favourites}
        return {kind: [str(other) for other in sorted(ids)] for kind, ids in kinds.items()}


def of_player(player: Player | None) -> Identity:
    return Identity() if player is None else of_players([player])[player.pk]


def of_id(player: int) -> Identity:
    return of_ids([player]).get(player, Identity())


def of_ids(ids: Collection[int]) -> dict[int, Identity]:
    return of_players(Player.objects.select_related("user").filter(pk__in=ids))


def of_players(people: Collection[Player]) -> dict[int, Identity]:
    """By id, in two queries however many they are."""
    if not (ids := [player.pk for player in people]):
        return {}
    others: dict[tuple[int, str], set[int]] = defaultdict(set)
    relations = Relation.objects.filter(Q(owner__in=ids) | Q(other__in=ids, kind="block"))
    for owner, other, kind in relations.values_list("owner", "other", "kind"):
        others[owner, kind].add(other)
        if kind == "block":
            others[other, "blocked_by"].add(owner)
    admitted: dict[int, set[str]] = defaultdict(set)
    admissions = Admission.objects.filter(player__in=ids, code__revoked=False)
    for admitted_id, gates in admissions.values_list("player", "code__gates"):
        admitted[admitted_id].update(gates)
    return {
        player.pk: Identity(
            player=player.pk,
            name=player.name,
            guest=player.is_guest,
            staff=player.user is not None and player.user.is_active and player.user.is_staff,
            banned_until=player.banned_until.timestamp() if player.banned_until else 0,
            silenced_until=player.silenced_until.timestamp() if player.silenced_until else 0,
            muted=frozenset(others[player.pk, "mute"]) or NOBODY,
            blocked=frozenset(others[player.pk, "block"]) or NOBODY,
            blocked_by=frozenset(others[player.pk, "blocked_by"]) or NOBODY,
            favourites=frozenset(others[player.pk, "favourite"]) or NOBODY,
            admitted=frozenset(admitted[player.pk]),
        )
        for player in people
    }


def blocked_among(people: list[int]) -> list[Identity]:
    """Those whom another of these players has blocked, each with `blocked_by` and no more."""
    blocked_by = defaultdict(set)
    blocks = Relation.objects.filter(kind="block", owner__in=people, other__in=people)
    for owner, other in blocks.values_list("owner", "other"):
        blocked_by[other].add(owner)
    return [Identity(other, blocked_by=frozenset(owners)) for other, owners in blocked_by.items()]


def of_request(request: HttpRequest) -> Identity:
    known = vars(request)
    if "_identity" not in known:
        known["_identity"] = of_player(players.of_request(request))
    who: Identity = known["_identity"]
    return who
