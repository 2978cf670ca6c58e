"""Beginning a round, calling it, and counting its results. Each may be asked for twice."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import gates, identity
from accounts.models import Player, Relation
from lobby.models import BETWEEN, OPEN, OVER, PLAYING, Match, Tournament
from lobby.tables import editing as table_editing
from lobby.tables import options
from lobby.tournaments import editing, pairing, scoring, standings, tables
from lobby.tournaments.standings import Line
from wire.refusals import Refusal

FEWEST_TO_BEGIN, FEWEST_TO_GO_ON = 4, 2
BREAK = timedelta(seconds=30)
"""Between the rounds of a listed tournament."""
SCORED_AT_ONCE = 8
"""In one transaction. On SQLite every game waits for it."""


class TooFew(Refusal):
    def __init__(self, fewest: int) -> None:
        super().__init__("not_now", _("This round needs at least %(count)d players."), count=fewest)


def begin(tournament: Tournament, number: int) -> None:
    """Seat round `number`, unless that has been done."""
    count_results(tournament)
    if not _is_next(tournament, number):
        return
    # Paired before the lock, since on SQLite every game would wait meanwhile.
    parties, paired_at = _pair(tournament), tournament.revision
    with editing.edit(tournament.code) as tournament:
        if _is_next(tournament, number):
            if tournament.revision != paired_at:
                parties = _pair(tournament)
            tournament.round, tournament.status = number, PLAYING
            tournament.round_called, tournament.next_round_at = False, None
            tables.open_all(tournament, parties)


def call(code: str, number: int) -> None:
    with editing.edit(code) as tournament:
        if not 1 <= number <= tournament.round:
            raise Refusal("not_now", _("That round has not begun."))
        tournament.round_called |= number == tournament.round
    carry_out_call(tournament)


def carry_out_call(tournament: Tournament) -> None:
    """Each table in a transaction of its own. The director does what a crash leaves undone."""
    if tournament.round_called and tournament.status == PLAYING:
        running = tables.unfinished(tournament).filter(match__round=tournament.round)
        table_editing.edit_each(running, tables.call)
        count_results(tournament)


def uncounted() -> QuerySet[Match]:
    over = Q(game__finished__isnull=False) | Q(game=None, table=None)
    return Match.objects.filter(over, finished=False)


def count_results(tournament: Tournament) -> None:
    """Score the matches that have ended, and with the last the round. Refreshes `tournament`."""
    ended = uncounted().filter(tournament=tournament)
    while tournament.status == PLAYING and ended.exists():
        with editing.edit(tournament.code) as locked:
            for match in ended[:SCORED_AT_ONCE]:
                scoring.score(match)
            if locked.status == PLAYING and not locked.matches.filter(finished=False).exists():
                _close_round(locked)
        tournament.refresh_from_db()


def _close_round(tournament: Tournament) -> None:
    tournament.status = OVER if tournament.round >= tournament.rounds else BETWEEN
    if tournament.listed and tournament.status == BETWEEN:
        tournament.next_round_at = timezone.now() + BREAK
        # There is no organiser to take out the strangers who signed up and then forgot.
        missed = Q(results__match__round=tournament.round, results__came=False)
        tournament.entrants.filter(missed).update(left=True)


def _is_next(tournament: Tournament, number: int) -> bool:
    """False for a round that has begun. One that can't begin yet is refused."""
    if not 1 <= number <= tournament.rounds:
        message = _("This tournament's rounds are 1 to %(last)d.")
        raise Refusal("bad_request" if number < 1 else "not_now", message, last=tournament.rounds)
    if number <= tournament.round:
        return False
    editing.require_unfinished(tournament)
    if tournament.status == PLAYING or number > tournament.round + 1:
        raise Refusal("not_now", _("The round before it has not ended yet."))
    return True


def _pair(tournament: Tournament) -> list[list[Line]]:
    shut = gates.closed()
    lines = {
        line.entrant.pk: line
        for line in standings.of(tournament)
        if not (line.entrant.left or line.entrant.removed)
        and _may_play(line.entrant.player, tournament, shut)
    }
    fewest = FEWEST_TO_BEGIN if tournament.status == OPEN else FEWEST_TO_GO_ON
    if len(lines) < fewest:
        raise TooFew(fewest)
    contenders = [
        pairing.Contender(pk, line.points, (*line.met, *[pairing.COMPUTER] * line.games_alone))
        for pk, line in lines.items()
    ]
    seed = f"{tournament.seed}:{tournament.round + 1}"
    parties = pairing.pair(contenders, _blocks(lines), tournament.options["players"], seed)
    return [[lines[pk] for pk in party] for party in parties]


def _may_play(player: Player, tournament: Tournament, shut: frozenset[str]) -> bool:
    """Whoever a ban or a gate keeps from the table would only hold it up."""
    if player.banned_until and player.banned_until > timezone.now():
        return False
    family = options.family(tournament.options["variant"])
    if not gates.barring(identity.Identity(), shut, family):
        return True
    return not gates.barring(identity.of_player(player), shut, family)


def _blocks(lines: dict[int, Line]) -> list[tuple[int, int]]:
    """Between entrants. A block follows a place that was handed over."""
    entrant_of = {
        former: pk for pk, line in lines.items() for former in line.entrant.former_players
    }
    entrant_of |= {line.entrant.player_id: pk for pk, line in lines.items()}
    blocks = Relation.objects.filter(kind="block", owner__in=entrant_of, other__in=entrant_of)
    return [
        (entrant_of[one], entrant_of[other]) for one, other in blocks.values_list("owner", "other")
    ]
