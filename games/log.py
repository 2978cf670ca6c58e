"""A game in the database: starting it, reading it, and adding to its log."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime

from django.db import IntegrityError, connection
from django.db.models import OuterRef, Subquery
from django.dispatch import Signal

from games import play
from games.models import Action, Game, Participant
from games.play import Head, Last, Setup
from games.rules import Position

ended = Signal()
"""Sent once for each game, with `game`, inside the transaction that stores its last action."""

COLUMNS = (
    *("game_id", "seq", "action", "seat", "roll", "origin", "captures", "by", "reason"),
    *("position", "pending", "rolls", "missed", "at"),
)
_INSERT = "INSERT INTO games_action ({}) VALUES ".format(", ".join(f'"{c}"' for c in COLUMNS))
_ROW = "({})".format(", ".join(["%s"] * len(COLUMNS)))


def start(
    position: Position,
    participants: Sequence[Participant],
    server_seed: str,
    player_seeds: Iterable[str],
    public: bool,
) -> Game:
    game = Game.objects.create(
        variant=position.variant,
        house_rules=list(position.house_rules),
        public=public,
        start=str(position),
        server_seed=server_seed,
        player_seeds=sorted(player_seeds),
    )
    for participant in participants:
        participant.game = game
    Participant.objects.bulk_create(participants)
    return game


def setup_of(game: Game, computers: Iterable[int]) -> Setup:
    return Setup(
        game.pk, game.key, game.server_seed, tuple(game.player_seeds), frozenset(computers)
    )


def head_of(game: Game) -> Head:
    return _head(game, list(game.actions.order_by("-seq")[:2]))


def heads_of(games: Collection[Game]) -> dict[int, Head]:
    """By the game's id, in two queries however many they are."""
    newest = Action.objects.filter(game=OuterRef("pk")).order_by("-seq").values("pk")
    stored = Game.objects.filter(pk__in=[game.pk for game in games])
    pairs = stored.values_list(Subquery(newest[:1]), Subquery(newest[1:2]))
    rows = defaultdict(list)
    for row in Action.objects.filter(pk__in=[pk for pair in pairs for pk in pair]).order_by("-seq"):
        rows[row.game_id].append(row)
    return {game.pk: _head(game, rows[game.pk]) for game in games}


def _head(game: Game, rows: list[Action]) -> Head:
    """Given the last two actions, the newest first."""
    if not rows:
        seats = len(Position.parse(game.start).pieces)
        return Head(0, game.start, game.started.timestamp(), missed="0" * seats)
    row = rows[0]
    last = describe(Position.parse(rows[1].position if rows[1:] else game.start), row)
    return Head(row.seq, row.position, row.at, row.pending, row.rolls, row.missed, last)


def turns_of(game: Game, up_to: int) -> Iterator[tuple[int, Last]]:
    """Every action but the rolls, with its `seq`."""
    before = game.start
    for row in game.actions.filter(seq__lte=up_to).exclude(action="roll").order_by("seq"):
        yield row.seq, describe(Position.parse(before), row)
        before = row.position


def insert(heads: Sequence[tuple[int, Head]]) -> set[tuple[int, int]]:
    """Insert an action for each game id and head; return the `(game, seq)` that won their race.

    In SQL, since the ORM would cost more than the rest of a move, and can't tell which rows
    of a batch went in.
    """
    values: list[str | float | None] = []
    for game, head in heads:
        last = head.last
        assert last is not None
        values += (game, head.seq, last.action, last.seat, last.roll, last.origin, last.captures)
        values += (last.by, last.reason, head.text, head.roll, head.rolls, head.missed, head.at)
    rows = ", ".join([_ROW] * len(heads))
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            # Races are rare, and its driver fights for the interpreter once per returned row.
            with suppress(IntegrityError):
                cursor.execute(_INSERT + rows, values)
                return {(game, head.seq) for game, head in heads}
        cursor.execute(f"{_INSERT}{rows} ON CONFLICT DO NOTHING RETURNING game_id, seq", values)
        return set(cursor.fetchall())


def settles(before: Head, after: Head) -> bool:
    """Does this action give a place or end the game, and so need `append`?"""
    return after.position.over or after.position.ranking != before.position.ranking


def append(game: Game, head: Head) -> bool:
    """Store an action with the places that it settles, in the caller's transaction.

    False if another action has taken its `seq`.
    """
    if not insert([(game.pk, head)]):
        return False
    position, last = head.position, head.last
    for seat, place in position.places.items():
        game.participants.filter(seat=seat).update(place=place)
    if last and last.seat is not None and last.action in ("resign", "removed"):
        game.participants.filter(seat=last.seat).update(out=last.action)
    if position.over:
        game.position, game.abandoned = head.text, position.abandoned
        game.finished = datetime.fromtimestamp(head.at, UTC)
        game.called = last is not None and last.action == "called"
        game.save(update_fields=["position", "abandoned", "called", "finished"])
        ended.send(Game, game=game)
    return True


def describe(before: Position, row: Action) -> Last:
    made = None
    if row.roll is not None and row.origin is not None:
        made = play.move_from(before, row.roll, row.origin)
    return play.describe(before, row.action, row.seat, row.roll, made, row.by, row.reason)
