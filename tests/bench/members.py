"""Members for the noisy neighbours, some with long careers. For `ludo shell` on an empty site."""

import itertools
import json
from unittest import mock

from django.contrib.auth.hashers import make_password

from accounts import players
from accounts.models import Player, User
from ludo_site.staff.overview import filling


def make(names, password, careers):
    """Prints the id of the member who has each number of games."""
    hashed, members = make_password(password), []
    for name in names:
        members.append(
            Player.objects.create(user=User.objects.create(username=name, password=hashed))
        )
        players.rename(members[-1], name)
    veterans = dict(zip(careers, members, strict=False))
    # Each career is spread over the same days.
    turns = itertools.cycle(
        [member for games, member in veterans.items() for _ in range(games // min(careers))]
    )

    def seats(game, original, people, usual=filling._seats):
        return usual(game, original, [next(turns), *people[1:]])

    with mock.patch.multiple(filling, _seats=seats, PLAYED=30):
        sum(filling.fill(sum(careers), with_moves=0))
    for games, member in veterans.items():
        assert member.participations.count() == games
    print(json.dumps([member.pk for member in veterans.values()]))
