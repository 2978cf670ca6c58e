"""May this visitor be at this table? The lobby, codes, links, quick play, challenges, watching
and rematches all ask here."""

from collections.abc import Collection
from enum import Enum

from django.utils.translation import gettext_lazy as _

from accounts import gates
from accounts.identity import Identity
from lobby.models import PLAYING, Table
from lobby.tables import options
from wire.refusals import Refusal


class Access(Enum):
    OPEN = "open"
    UNWELCOME = "unwelcome"
    """Someone whom they have blocked is there, so they must confirm."""
    HIDDEN = "hidden"
    """Someone there has blocked them, so for them the table doesn't exist."""


class TableNotFound(Refusal):
    def __init__(self) -> None:
        message = _("That table was not found. It may have closed, or the code may be mistyped.")
        super().__init__("table_not_found", message)


def turned_away() -> Refusal:
    return Refusal("turned_away", _("The host has turned you away from this table."))


def require_welcome(player: int, table: Table) -> None:
    """Refuse a seat, however it is asked for, to someone whom the host has turned away."""
    if player in table.turned_away:
        raise turned_away()


def access(who: Identity, people: Collection[int]) -> Access:
    """What the blocks allow `who` in the company of these players."""
    if who.player in people:  # A block never unseats anyone.
        return Access.OPEN
    if not who.blocked_by.isdisjoint(people):
        return Access.HIDDEN
    return Access.OPEN if who.blocked.isdisjoint(people) else Access.UNWELCOME


def require_entry(
    who: Identity,
    people: Collection[int],
    variant: str,
    status: str,
    shut: frozenset[str],
    in_tournament: bool = False,
) -> None:
    """Refuse unless `who` may see this table. A closed gate lets a running game finish.

    A tournament lists its tables for all to see, so hiding one would give a block away.
    """
    who.require_good_standing()
    finishing = status == PLAYING and who.player in people
    if not finishing:
        gates.require(who, shut)
    if not in_tournament and access(who, people) is Access.HIDDEN:
        raise TableNotFound
    if not finishing:
        gates.require(who, shut, options.family(variant))
