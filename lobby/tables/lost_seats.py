"""Telling a player why they lost their seat: at once, or whenever they come back."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from lobby.models import LostSeat, Seat
from lobby.tables.draft import Draft
from wire import bus

REASONS = {
    "offline": _("You were away too long, and were removed so that the others could play on."),
    "missed": _(
        "You missed three turns in a row, and were removed so that the others could play on."
    ),
    "stalling": _(
        "Your time ran out six times in this game, and you were removed so that the others "
        "could play on."
    ),
    "voted": _("The others waited a long time for you, and then went on without you."),
    "banned": _("You were removed from this game."),
    "away": _("You were away for a while, so your seat was freed for someone else."),
    "went_on": _("The others have gone on to a new game."),
    "turned_away": _("The host has turned you away from this table."),
    "replaced": _("Your seat is now played from another browser."),
    "taken_back": _("The player who had this seat first has taken it back."),
    "signed_in": _(
        "You signed in to the account of another player at this table. Nobody can hold two "
        "seats, so the guest's has been resigned."
    ),
    "organiser": _("The organiser has removed you from the tournament."),
    "round_over": _("The round ended before this game began."),
    "closed": _("The staff have closed this table."),
    "deserted": _("Nobody came back to this table for a long time, so it was closed."),
}


class SeatLost(bus.Event):
    code: str
    player: int
    id: int
    reason: str
    game: str | None
    seat: int | None


def note(draft: Draft, seat: Seat, reason: str) -> None:
    """Call it before the seat is freed or changes hands."""
    if seat.player_id is None or seat.local or seat.left:
        return
    forget(draft, seat.player_id)
    lost = LostSeat.objects.create(
        table_code=draft.table.code,
        player_id=seat.player_id,
        reason=reason,
        seat=seat,
        game=draft.table.game if seat.number is not None else None,
    )
    bus.publish(_event(lost))


def free(draft: Draft, seats: list[Seat], reason: str) -> None:
    """Unseat these. Whoever was removed from the game keeps that, the weightier reason."""
    for seat in seats:
        if seat.out != "removed":
            note(draft, seat, reason)
    draft.drop(lambda seat: seat in seats)


def forget(draft: Draft, *players: int) -> None:
    LostSeat.objects.filter(table_code=draft.table.code, player__in=players).delete()


def find(code: str, player: int | None) -> SeatLost | None:
    return find_all([(code, player)])[0]


def find_all(visits: list[tuple[str, int | None]]) -> list[SeatLost | None]:
    """For each table's code and player."""
    codes, players = {code for code, _ in visits}, {player for _, player in visits if player}
    rows = LostSeat.objects.filter(table_code__in=codes, player__in=players).select_related("game")
    lost: dict[object, SeatLost] = {(row.table_code, row.player_id): _event(row) for row in rows}
    return [lost.get(visit) for visit in visits]


def frame(lost: SeatLost) -> dict[str, Any]:
    """In the active language."""
    return {
        "type": "unseated",
        "id": lost.id,
        "reason": lost.reason,
        "message": str(REASONS.get(lost.reason, REASONS["banned"])),
        "game": lost.game,
        "seat_id": lost.seat if lost.reason == "replaced" else None,
    }


def _event(lost: LostSeat) -> SeatLost:
    game = lost.game.key if lost.game else None
    return SeatLost(lost.table_code, lost.player_id, lost.pk, lost.reason, game, lost.seat_id)
