"""From a code or a link, as typed, to a table that the visitor may see."""

from collections import defaultdict
from typing import NamedTuple

from accounts import gates
from accounts.identity import Identity
from lobby.models import CODE_LENGTH, Seat, Table
from lobby.tables import admission
from lobby.tables.admission import TableNotFound
from wire import batches, codes
from wire.limits import Limit
from wire.refusals import Refusal

WRONG_CODES = Limit("table-codes", 300, 600)
"""One count for pages, the API and sockets."""


def code_in(text: str) -> str:
    return codes.find_after("/t/", text, CODE_LENGTH)[: 2 * CODE_LENGTH]


class Search(NamedTuple):
    who: Identity
    code: str
    address: str


def find(who: Identity, text: str, address: str) -> Table:
    return batches.only(find_all([Search(who, code_in(text), address)]))


def find_all(searches: list[Search]) -> list[Table | Refusal]:
    tables = Table.objects.in_bulk({search.code for search in searches}, field_name="code")
    seated = defaultdict(list)
    seats = Seat.objects.filter(table__in=tables.values(), left=False, player__isnull=False)
    for table_id, player in seats.values_list("table", "player"):
        seated[table_id].append(player)
    shut = gates.closed()

    def admit(search: Search) -> Table:
        who, table = search.who, tables.get(search.code)
        people = seated[table.pk] if table else []
        # Past the limit a right guess is refused like a wrong one, but not at their own table.
        if who.player not in people:
            WRONG_CODES.check(search.address)
        try:
            if table is None:
                who.require_good_standing()
                gates.require(who, shut)
                raise TableNotFound
            in_tournament = table.match_id is not None
            admission.require_entry(who, people, table.variant, table.status, shut, in_tournament)
        except TableNotFound:
            WRONG_CODES.spend(search.address)
            raise
        return table

    return batches.each(admit, searches)
