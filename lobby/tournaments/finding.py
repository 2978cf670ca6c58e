"""From a code or a link, as typed, to a tournament that the visitor may see."""

from django.http import HttpRequest

from accounts import gates, identity
from accounts.identity import Identity
from lobby.matching.finding import WRONG_CODES
from lobby.models import Tournament
from lobby.tables import options
from lobby.tournaments.editing import NoSuchTournament
from wire import addresses, codes

CODE_LENGTH = 8
PATH = "/tournaments/"


def code_in(text: str) -> str:
    return codes.find_after(PATH, text, CODE_LENGTH)[: 2 * CODE_LENGTH]


def is_meant(text: str) -> bool:
    """Is what was typed into the code box a tournament's, and not a table's?"""
    if "/t/" in text.lower():
        return False
    return PATH in text.lower() or Tournament.objects.filter(code=code_in(text)).exists()


def find(who: Identity, text: str, address: str) -> Tournament:
    tournament = Tournament.objects.filter(code=code_in(text)).first()
    if tournament is None or not _belongs(who.player, tournament):
        WRONG_CODES.check(address)
    require_entry(who, tournament.options["variant"] if tournament else None, gates.closed())
    if tournament is None:
        WRONG_CODES.spend(address)
        raise NoSuchTournament
    return tournament


def for_request(request: HttpRequest, text: str) -> Tournament:
    return find(identity.of_request(request), text, addresses.of_request(request))


def require_entry(who: Identity, variant: str | None, shut: frozenset[str]) -> None:
    who.require_good_standing()
    gates.require(who, shut, variant and options.family(variant))


def _belongs(player: int | None, tournament: Tournament) -> bool:
    if player is None:
        return False
    return player == tournament.organiser_id or tournament.entrants.filter(player=player).exists()
