"""A visitor chooses a name: their first, which makes them a guest, or a new one."""

from django.http import HttpRequest

from accounts import identity, players
from accounts.models import Player
from wire.limits import Limit

RENAMES = Limit("renames", 30, 600)


def choose(request: HttpRequest, typed: str) -> Player:
    identity.of_request(request).require_good_standing()
    # Checked first, so that a refused name leaves no guest behind.
    name = players.free_name(typed, players.of_request(request))
    player = players.ensure(request)
    RENAMES.spend(player.pk)
    players.rename(player, name)
    return player
