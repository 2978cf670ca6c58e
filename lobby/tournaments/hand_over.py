"""One person with two places: they lost their cookie and joined again, or have signed in."""

from django.utils.translation import gettext_lazy as _

from lobby.models import OVER, Entrant, Result, Tournament
from lobby.tables import editing as table_editing
from lobby.tables import seat_requests
from lobby.tables.draft import Draft
from lobby.tournaments import editing, entrants, tables
from wire.refusals import Refusal


def give_place(code: str, player: str, to: str) -> None:
    with editing.edit(code) as tournament:
        new = entrants.find(tournament, to)
        again = not tournament.entrants.filter(player__in=new.former_players).exists()
        if again and player in map(str, new.former_players):
            return
        old = entrants.find(tournament, player)
        if old == new:
            raise Refusal("bad_request", _("Choose two different players."))
        if not old.player.is_guest or old.player.erased:
            message = _("Only a guest's place can be handed over. A member can sign in again.")
            raise Refusal("not_now", message)
        if old.removed or new.removed:
            raise Refusal("not_now", _("That player has been removed. Let them back in first."))
        doubled = _leave_one_table(tournament, old, new)
        playing = tables.unfinished(tournament).filter(seats__player=old.player_id)
        table_editing.edit_each(playing, _give_seat, tournament, old.player_id, new.player_id)
        _join_up(old, new, doubled)
        tables.show_names(tournament)


def merge(tournament: Tournament, old: Entrant, new: Entrant) -> None:
    """In a locked tournament. Signing in has its own way with the seats."""
    _join_up(old, new, _leave_one_table(tournament, old, new))


def _leave_one_table(tournament: Tournament, old: Entrant, new: Entrant) -> list[Result]:
    """A round counts once: the game that they came to, else the newer place's. Returns the rest."""
    newer = {result.match.round: result for result in new.results.select_related("match")}
    doubled = []
    for result in old.results.select_related("match"):
        if other := newer.get(result.match.round):
            spare, whose = (other, new) if result.came and not other.came else (result, old)
            tables.unseat(tables.unfinished(tournament).filter(match=spare.match), whose.player_id)
            doubled.append(spare)
    return doubled


def _give_seat(draft: Draft, tournament: Tournament, old: int, new: int) -> None:
    table = draft.table
    for seat in draft.seats_of(old) if table.match and table.status != OVER else ():
        seat_requests.hand_over(draft, seat, new, "replaced")
        table.host, seat.offline_since = None, draft.now  # They get the full time to come.
        assert table.match is not None
        tables.summon(tournament, table.match, [new])


def _join_up(old: Entrant, new: Entrant, doubled: list[Result]) -> None:
    """The older row stays, so that among namesakes the player keeps their number."""
    Result.objects.filter(pk__in=[result.pk for result in doubled]).delete()
    new.results.update(entrant=old)
    old.former_players = [*old.former_players, *new.former_players, old.player_id]
    old.player, old.name = new.player, old.name or new.name
    old.left, old.removed = old.left and new.left, old.removed or new.removed
    new.delete()
    old.save()
