"""A database as a busy site would have it, to measure against.

A few hundred games are really played, and the rest are copies of them between other players.
"""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.contrib.auth.hashers import make_password
from django.db import connection
from django.utils import timezone
from msgspec.structs import replace

from accounts.models import Player, User, name_fields
from games import log, play
from games.models import Game, Participant
from games.play import Head, Setup
from games.records import careers
from games.rules import VARIANTS, Position
from games.rules.board import COLOURS
from games.rules.options import player_counts
from ludo_site.staff.overview import charts, tally
from wire.database import writing

PLAYED = 300
BATCH = 500
GAMES_A_PLAYER = 20
SECONDS_AN_ACTION = 2
RULES = [
    *((variant, ()) for variant in VARIANTS),
    ("classic", ("quick",)),
    ("twist7", ("real_shells",)),
    ("popular", ("teams",)),
    ("popular6", ("two_pieces",)),
]
PLAYER_SEEDS = ("07be", "a41f")


@dataclass(frozen=True)
class Original:
    start: Position
    seed: str
    heads: list[Head]
    rolls: Counter[int]


def fill(games: int, with_moves: int) -> Iterator[int]:
    """Store that many finished games over the charts' days. Yields the size of each batch."""
    rng, now = random.Random(1), timezone.now()
    span = timedelta(charts.DAYS - 1)
    people = _people(max(len(COLOURS), games // GAMES_A_PLAYER), rng, now, span)
    originals = [_play(rng) for _ in range(min(games, PLAYED))]
    # More lately than at first, as on a site that grows.
    ends = sorted(now - span * rng.triangular(0, 1.5, 0) % span for _ in range(games))
    stored: dict[int, Game] = {}
    for first in range(0, games, BATCH):
        numbers = range(first, min(first + BATCH, games))
        counts: tally.Counts = Counter()
        with writing():
            made = [_game(originals[n % PLAYED], ends[n]) for n in numbers]
            Game.objects.bulk_create(made)
            seats = []
            for n, game in zip(numbers, made, strict=True):
                original = originals[n % PLAYED]
                seats += _seats(game, original, rng.sample(people, len(COLOURS)))
                counts.update(tally.of_game(game, original.rolls))
                counts[ends[n].date(), tally.DISCONNECTS] += rng.random() < 0.2
                if n >= games - with_moves:
                    _store_moves(game, original, stored.setdefault(n % PLAYED, game))
            Participant.objects.bulk_create(seats)
            careers.add(made)
            tally.add(counts)
        yield len(numbers)


def _people(count: int, rng: random.Random, now: datetime, span: timedelta) -> list[Player]:
    """One in four is a member, whom nobody can sign in as."""
    people = [
        Player(**name_fields(f"Player {n}"), created=now - span * rng.random())
        for n in range(count)
    ]
    members = people[::4]
    with writing():
        users = [User(username=each.name, password=make_password(None)) for each in members]
        for member, user in zip(members, User.objects.bulk_create(users), strict=True):
            member.user = user
        tally.add(Counter((each.created.date(), tally.SIGN_UPS) for each in members))
        return Player.objects.bulk_create(people)


def _play(rng: random.Random) -> Original:
    variant, house_rules = rng.choice(RULES)
    sizes = player_counts(variant, house_rules)
    start = Position.start(variant, rng.choice([sizes[0], *sizes]), house_rules)
    setup = Setup(0, "", rng.randbytes(32).hex(), PLAYER_SEEDS, frozenset())
    given_up_at = rng.randrange(100) if rng.random() < 0.15 else None
    head = Head(0, str(start), 0, missed="0" * len(start.pieces))
    heads, rolls = [], Counter[int]()
    while not head.position.over:
        at = head.at + SECONDS_AN_ACTION
        if head.seq == given_up_at:
            head = rng.choice((play.abandon, play.call))(head, at, "timer")
        elif head.roll is None:
            head = play.roll(setup, head, at)
            assert head.last is not None
            rolls[head.last.roll or 0] += 1
        else:
            head = play.move(setup, head, head.position.moves(head.roll)[-1].origin, at)
        heads.append(head)
    return Original(start, setup.server_seed, heads, rolls)


def _game(original: Original, finished: datetime) -> Game:
    last = original.heads[-1]
    return Game(
        variant=original.start.variant,
        house_rules=list(original.start.house_rules),
        public=True,
        start=str(original.start),
        position=last.text,
        server_seed=original.seed,
        player_seeds=list(PLAYER_SEEDS),
        started=finished - timedelta(seconds=last.at),
        finished=finished,
        abandoned=last.position.abandoned,
        called=last.last is not None and last.last.action == "called",
    )


def _seats(game: Game, original: Original, people: list[Player]) -> list[Participant]:
    places = original.heads[-1].position.places
    return [
        Participant(game=game, seat=seat, player=people[seat], place=places.get(seat))
        for seat in original.start.seats
    ]


def _store_moves(game: Game, original: Original, like: Game) -> None:
    """`like` is the first copy that got its moves; the database copies them far faster."""
    if like is game:
        began = game.started.timestamp()
        heads = [(game.pk, replace(head, at=began + head.at)) for head in original.heads]
        for first in range(0, len(heads), BATCH):
            log.insert(heads[first : first + BATCH])
        return
    same = ", ".join(f'"{name}"' for name in log.COLUMNS if name not in ("game_id", "at"))
    with connection.cursor() as cursor:
        cursor.execute(
            f'INSERT INTO games_action (game_id, "at", {same}) '
            f'SELECT %s, "at" + %s, {same} FROM games_action WHERE game_id = %s',
            [game.pk, (game.started - like.started).total_seconds(), like.pk],
        )
