"""Everything that decides what a visitor may do, as one value that a socket can keep."""

import time
from collections import defaultdict
from dataclasses import dataclass

from django.db.models import Q
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts import players, sanctions
from accounts.models import BetaCode, Player, Relation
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
    if player is None:
        return Identity()
    sets: dict[str, set[int]] = defaultdict(set)
    relations = Relation.objects.filter(Q(owner=player) | Q(other=player, kind="block"))
    for owner, other, kind in relations.values_list("owner", "other", "kind"):
        if owner == player.pk:
            sets[kind].add(other)
        else:
            sets["blocked_by"].add(owner)
    codes = BetaCode.objects.filter(admissions__player=player, revoked=False)
    return Identity(
        player=player.pk,
        name=player.name,
        guest=player.is_guest,
        staff=player.user is not None and player.user.is_active and player.user.is_staff,
        banned_until=player.banned_until.timestamp() if player.banned_until else 0,
        silenced_until=player.silenced_until.timestamp() if player.silenced_until else 0,
        muted=frozenset(sets["mute"]) or NOBODY,
        blocked=frozenset(sets["block"]) or NOBODY,
        blocked_by=frozenset(sets["blocked_by"]) or NOBODY,
        favourites=frozenset(sets["favourite"]) or NOBODY,
        admitted=frozenset(g for gates in codes.values_list("gates", flat=True) for g in gates),
    )


def of_id(player: int) -> Identity:
    return of_player(Player.objects.select_related("user").filter(pk=player).first())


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
