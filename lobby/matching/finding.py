"""From a code or a link, as typed, to a table that the visitor may see."""

from accounts import gates
from accounts.identity import Identity
from lobby.models import CODE_LENGTH, Table
from lobby.tables import admission
from lobby.tables.admission import TableNotFound
from wire import codes
from wire.limits import Limit

WRONG_CODES = Limit("table-codes", 300, 600)
"""One count for pages, the API and sockets."""


def code_in(text: str) -> str:
    return codes.find_after("/t/", text, CODE_LENGTH)[: 2 * CODE_LENGTH]


def find(who: Identity, text: str, address: str) -> Table:
    table = Table.objects.filter(code=code_in(text)).first()
    seated = table.seats.filter(left=False, player__isnull=False) if table else None
    people = list(seated.values_list("player", flat=True)) if seated is not None else []
    # Past the limit a right guess is refused like a wrong one, but nobody loses their own table.
    if who.player not in people:
        WRONG_CODES.check(address)
    shut = gates.closed()
    try:
        if table is None:
            who.require_good_standing()
            gates.require(who, shut)
            raise TableNotFound
        admission.require_entry(who, people, table.variant, table.status, shut)
    except TableNotFound:
        WRONG_CODES.spend(address)
        raise
    return table
