"""After a game: who plays again."""

from django.utils.translation import gettext_lazy as _

from accounts import gates, identity
from accounts.identity import Identity
from games import dice, offer
from lobby.models import OVER, WAITING
from lobby.tables import admission, attendance, lost_seats, options
from lobby.tables.admission import Access
from lobby.tables.draft import Draft, not_host, not_now
from wire.refusals import Refusal


def vote(draft: Draft, who: Identity, accept: bool) -> None:
    player = draft.require_seat(who.player)
    if draft.table.status == WAITING and accept:
        return  # Everyone clicked at once, and the others were enough.
    draft.require_status(OVER)
    if accept:
        offer.require(draft.table.coming["variant"])
        gates.require(who, gates.closed(), options.family(draft.table.coming["variant"]))
        if player in _blockers(draft):
            message = _("You have blocked someone at this table, so there is no rematch.")
            raise Refusal("rematch_blocked", message)
    draft.vote("rematch", player, accept)
    draft.vote("no_rematch", player, not accept)


def go_on(draft: Draft, player: int | None) -> None:
    """Play on with those who have agreed, or as host wait for new company."""
    table = draft.table
    player = draft.require_seat(player)
    settle(draft)
    if table.status != OVER:
        return
    offer.require(table.coming["variant"])
    if player in draft.votes("rematch") and _enough(draft):
        _play_again(draft)
    elif table.private and draft.people == [player]:
        reopen(draft)
    else:
        raise not_now()


def invite_others(draft: Draft, player: int | None) -> None:
    """Wait for new company, in the seats of those who have said no or are gone."""
    player = draft.require_seat(player)
    draft.require_status(OVER)
    offer.require(draft.table.coming["variant"])
    out = {s.player_id for s in draft.occupied if s.offline_since} | {*draft.votes("no_rematch")}
    out.discard(player)
    host = draft.table.host_id
    if host not in (player, *out):
        raise not_host()
    if host not in (player, *draft.votes("no_rematch")):  # A reload must not cost them the table.
        attendance.require_long_gone(draft, draft.seats_of(host)[0])
    unwanted = [seat for seat in draft.occupied if seat.player_id in out]
    if not draft.table.private or len(draft.occupied) - len(unwanted) >= draft.capacity:
        raise not_now()
    lost_seats.free(draft, unwanted, "went_on")
    reopen(draft)


def settle(draft: Draft) -> None:
    if draft.table.status != OVER:
        return
    people, present = draft.people, draft.present
    declined = [player for player in draft.votes("no_rematch") if player in people]
    agreed: list[int] = []
    blockers = _blockers(draft) if draft.votes("rematch") else set()
    for player in draft.votes("rematch"):
        if player in people and player in present:
            # A block made since then shows as a change of mind.
            (declined if player in blockers else agreed).append(player)
    draft.set_votes("rematch", agreed)
    draft.set_votes("no_rematch", declined)
    if agreed and len(agreed) + len(declined) == len(people) and _enough(draft):
        _play_again(draft)


def reopen(draft: Draft) -> None:
    """Back to waiting, with new dice."""
    table = draft.table
    adopt_next_options(draft)
    table.status, table.game, table.server_seed = WAITING, None, dice.new_seed()
    table.votes, table.timer_off = {}, False
    draft.drop(lambda seat: seat.left)
    for seat in draft.seats:
        seat.number, seat.seed, seat.out, seat.stand_in = None, "", "", False
        seat.expired = 0


def adopt_next_options(draft: Draft) -> None:
    table = draft.table
    for name, value in table.coming.items():
        setattr(table, name, value)
    table.next_options, table.size, table.full_variant = None, None, ""


def _enough(draft: Draft) -> bool:
    """Two who agree, or one with nobody but computers and their own screen to play against."""
    return len(draft.votes("rematch")) >= 2 or (len(draft.people) == 1 and len(draft.occupied) > 1)


def _play_again(draft: Draft) -> None:
    table, agreed = draft.table, draft.votes("rematch")
    more_seats = draft.capacity > (table.size or table.players)
    sitting_out = [s for s in draft.occupied if s.player_id and s.player_id not in agreed]
    lost_seats.free(draft, sitting_out, "went_on")
    reopen(draft)
    if not more_seats:  # Else the host is expecting company.
        draft.fit_to_seats()


def _blockers(draft: Draft) -> set[int]:
    """The blocker never agrees, so the one who is blocked needs no refusal that would tell."""
    people, declined = draft.people, draft.votes("no_rematch")
    return {
        player
        for other in identity.blocked_among(people)
        for player in people
        if other.player not in declined and admission.access(other, [player]) is Access.HIDDEN
    }
