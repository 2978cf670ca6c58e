"""Games of four guests, begun straight in the database. For `ludo shell`."""

import json
import secrets

from accounts import players
from accounts.models import Player, name_fields
from accounts.sessions import SessionStore
from lobby.models import CODE_LENGTH, Seat, Table
from lobby.tables import editing, starting
from wire import codes
from wire.database import writing

AT_ONCE = 25


def make(count, turn_seconds):
    """Prints each table's code, with its guests' ids and session keys."""
    made = []
    while len(made) < count:
        with writing():
            made += [_table(turn_seconds) for _ in range(min(AT_ONCE, count - len(made)))]
    print(json.dumps(made))


def _table(turn_seconds):
    guests = Player.objects.bulk_create(
        Player(**name_fields(f"Tester {secrets.token_hex(3)}")) for _ in range(4)
    )
    while Table.objects.filter(code=(code := codes.new(CODE_LENGTH))).exists():
        pass
    table = Table.objects.create(
        code=code, private=False, variant="classic", players=4, turn_seconds=turn_seconds
    )
    Seat.objects.bulk_create(Seat(table=table, player=p, seed=secrets.token_hex(8)) for p in guests)
    editing.edit(code, _start)
    return code, [(str(guest.pk), _session(guest)) for guest in guests]


def _start(draft):
    """Before the edit finds that nobody is online, and so pauses the game."""
    starting.settle(draft)
    assert draft.table.game


def _session(guest):
    session = SessionStore()
    session[players.SESSION_KEY] = guest.pk
    session.create()
    return session.session_key
