"""Games in the database, played with no table around them."""

import time
from collections import Counter
from itertools import pairwise

from django.contrib.auth import get_user_model

from accounts import players
from accounts.models import Player
from games import log, play
from games.models import Participant
from games.rules import Position
from tests import clients
from tests.games.playing import SERVER_SEED
from tests.guests import Guest
from wire.database import writing


def member(name):
    """A client that is signed in to a new account."""
    player = Player.objects.create(user=get_user_model().objects.create_user(name))
    players.rename(player, name)
    client = Guest()
    client.force_login(player.user)
    return client


class Stored:
    """Seats in order, each a client or a computer's level."""

    def __init__(self, *seated, variant="classic", house_rules=(), public=True, seed=SERVER_SEED):
        start = Position.start(variant, len(seated), house_rules)
        participants = [
            Participant(seat=seat, level=who)
            if isinstance(who, str)
            else Participant(seat=seat, player_id=who.id)
            for seat, who in zip(start.seats, seated, strict=True)
        ]
        self.seats = dict(zip(seated, start.seats, strict=True))
        self.game = log.start(start, participants, seed, ["07be"], public)
        self.setup = log.setup_of(self.game, [each.seat for each in participants if each.level])
        self.head = log.head_of(self.game)
        self.key = self.game.key
        self.page = f"/games/{self.key}/"

    def store(self, head):
        with writing():
            assert log.append(self.game, head)
        self.head = head
        return self

    def roll(self, times=2):
        """Play until everyone has rolled so often, by default enough for a rated game."""
        rolls = Counter()
        while min(rolls[seat] for seat in self.head.position.seats) < times:
            rolls[self.head.position.turn] += self.head.roll is None
            self.play(1)
        return self

    def resign(self, *leavers, reason=""):
        for who in leavers:
            self.store(play.leave(self.setup, self.head, self.seats[who], time.time(), reason))
        return self

    def abandon(self):
        return self.store(play.abandon(self.head, time.time()))

    def call(self, by="player"):
        return self.store(play.call(self.head, time.time(), by))

    def change(self, seat, **fields):
        """What only a table would set: a seat's `colour` or `local_name`, or a partner's `out`."""
        self.game.participants.filter(seat=seat).update(**fields)
        return self

    def play(self, actions=100_000):
        """Everyone moves their leading piece, for so many actions or to the end."""
        heads = [self.head]
        while len(heads) <= actions and not (head := heads[-1]).position.over:
            if head.roll is None:
                heads.append(play.roll(self.setup, head, time.time()))
            else:
                origin = head.position.moves(head.roll)[-1].origin
                heads.append(play.move(self.setup, head, origin, time.time()))
        with writing():
            for before, head in pairwise(heads):
                if log.settles(before, head):
                    log.append(self.game, head)
                else:
                    log.insert([(self.game.pk, head)])
        self.head = heads[-1]
        return self


def win(winner, *losers, **options):
    """A game that ends in this order, by resignations."""
    return Stored(winner, *losers, **options).roll().resign(*reversed(losers))


def roll_twice(sockets):
    """At a running server, play until everyone has rolled enough for a rated game."""
    rolls = Counter()
    while min(rolls[socket.seat["seat"]] for socket in sockets) < 2:
        last = clients.step(sockets)["last"]
        rolls[last["seat"]] += last["action"] != "move"
    return sockets
