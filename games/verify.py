"""Check a game's record, its dice and its moves, with nothing but the record itself."""

import json
from pathlib import Path
from typing import Annotated

import msgspec

from games import dice
from games.rules import Position, TurnError, replay
from games.rules.board import COLOURS
from games.rules.turns import DEPARTURES

LARGEST_FILE = 5 * 1024 * 1024

Hex = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{1,64}\Z")]
SeatNumber = Annotated[int, msgspec.Meta(ge=0, le=5)]


class NotARecordError(ValueError):
    """The file cannot be checked at all."""


class FalseRecordError(ValueError):
    """The record contradicts its own seeds, or the rules."""


class Seat(msgspec.Struct):
    seat: SeatNumber
    player: str | None
    place: int | None = None
    team: int | None = None


class Turn(msgspec.Struct):
    action: str
    seat: int | None = None
    roll: int | None = None
    origin: int | None = None


class Dice(msgspec.Struct):
    commitment: Hex
    player_seeds: list[Hex]
    server_seed: Hex | None


class Record(msgspec.Struct):
    """The fields that can be checked. Any others are let be."""

    variant: str
    house_rules: list[str]
    status: str
    start: str
    position: str
    seats: list[Seat]
    turns: list[Turn]
    dice: Dice | None
    positions: list[str] | None = None
    offline: bool = False

    @property
    def computers(self) -> set[int]:
        return {seat.seat for seat in self.seats if seat.player is None}

    @property
    def rolls(self) -> list[tuple[int, int]]:
        """Each roll in order, after the number of its turn."""
        numbered = enumerate(self.turns, start=1)
        return [(number, turn.roll) for number, turn in numbered if turn.roll is not None]


def read(path: Path) -> Record:
    """Read a record, also one that an editor has saved again in its own way."""
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise NotARecordError(f"it cannot be read ({error.strerror})") from error
    if len(content) > LARGEST_FILE:
        raise NotARecordError("it is over 5 MB, far more than any game's record")
    try:
        return msgspec.convert(_decode(content), Record)
    except msgspec.ValidationError as error:
        raise NotARecordError(f"it is JSON, but not a game's record ({error})") from error


def _decode(content: bytes) -> object:
    try:
        return json.loads(content)
    except UnicodeDecodeError as error:
        raise NotARecordError("it is not JSON in Unicode: save it as UTF-8") from error
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise NotARecordError("it is empty") from error
        where = f"line {error.lineno}, column {error.colno}"
        raise NotARecordError(f"it is not JSON ({error.msg}: {where})") from error
    except (RecursionError, ValueError) as error:
        raise NotARecordError("it is nested too deeply, or holds too long a number") from error


def verify(record: Record) -> None:
    """Raise FalseRecordError, naming the first turn that is wrong, unless all of it holds.

    An offline game has no seeds, so only its moves are checked.
    """
    seeds = record.dice
    if seeds is None and not record.offline:
        raise NotARecordError("it has no dice, and is not marked as played offline")
    if seeds and seeds.server_seed is None:
        raise NotARecordError("the server's seed is not in it: download it after the game")
    position = _start(record)
    wrong_roll = _check_commitment(record, seeds, position.faces) if seeds else None
    for number, turn in enumerate(record.turns, start=1):
        if wrong_roll and wrong_roll.number == number:
            raise FalseRecordError(str(wrong_roll))
        position = _after(record, position, number, turn)
    _check_result(record, position)
    if seeds:
        _check_player_seeds(record, seeds.player_seeds)


def _start(record: Record) -> Position:
    try:
        start = Position.start(record.variant, len(record.seats), record.house_rules)
    except ValueError as error:
        raise FalseRecordError(str(error)) from error
    if tuple(sorted(seat.seat for seat in record.seats)) != start.seats:
        raise FalseRecordError(f"{len(start.seats)} players take the seats {start.seats}")
    for seat in record.seats:
        members = tuple(sorted(each.seat for each in record.seats if each.team == seat.team))
        if seat.team is not None and (not start.rules.teams or members != start.side_of(seat.seat)):
            names = ", ".join(COLOURS[member] for member in members)
            raise FalseRecordError(f"team {seat.team} is not a pair of partners: it has {names}")
    given = _position(record.start, "start")
    # An offline game may carry on from the middle of an online one.
    carried_on = record.dice is None and (given.rules, given.seats) == (start.rules, start.seats)
    if given != start and not carried_on:
        raise FalseRecordError(f'such a game starts from "{start}", not "{record.start}"')
    return given


def _position(text: str, field: str) -> Position:
    try:
        return Position.parse(text)
    except ValueError as error:
        raise FalseRecordError(f'its "{field}" is not a position: {error}') from error


def _check_commitment(record: Record, seeds: Dice, faces: tuple[int, ...]) -> TurnError | None:
    """Gives the first wrong roll, to be raised unless an earlier turn breaks the rules."""
    wrong_roll = _first_wrong_roll(record, seeds, faces)
    if dice.commitment(seeds.server_seed or "") != seeds.commitment:
        also = f"; {wrong_roll}" if wrong_roll else ""
        raise FalseRecordError(f"the server's seed does not match its commitment{also}")
    return wrong_roll


def _first_wrong_roll(record: Record, seeds: Dice, faces: tuple[int, ...]) -> TurnError | None:
    for n, (number, roll) in enumerate(record.rolls):
        due = dice.roll(seeds.server_seed or "", seeds.player_seeds, n, faces)
        if roll != due:
            return TurnError(number, f"the seeds give a roll of {due}, but the record has {roll}")
    return None


def _after(record: Record, before: Position, number: int, turn: Turn) -> Position:
    try:
        (after,) = replay(before, [msgspec.structs.asdict(turn)], record.computers)
    except TurnError as error:
        raise FalseRecordError(f"turn {number}: {error.__cause__}") from error
    # Otherwise a departure could be used to skip somebody else's good roll.
    others_roll = turn.roll is not None and before.turn not in before.side_of(turn.seat or 0)
    if turn.action in DEPARTURES and others_roll and not after.over:
        raise FalseRecordError(
            f"turn {number}: a roll is thrown away, but not by the player who rolled it"
        )
    # Only this shows a move that was swapped for another legal one.
    for noted in (record.positions or [])[number - 1 : number]:
        if noted != str(after):
            raise FalseRecordError(
                f'turn {number}: it leads to "{after}", but the record has "{noted}"'
            )
    return after


def _check_result(record: Record, end: Position) -> None:
    last = f"turn {len(record.turns)}"
    if _position(record.position, "position") != end:
        raise FalseRecordError(f'{last} leads to "{end}", but the record has "{record.position}"')
    if not end.over:
        raise FalseRecordError(f"the record stops at {last}, before the game is over")
    if record.status != "over":
        raise FalseRecordError(
            f"the game is over after {last}, but its status is {record.status!r}"
        )
    for seat in record.seats:
        if seat.place != (due := end.places.get(seat.seat)):
            raise FalseRecordError(
                f"{COLOURS[seat.seat]}'s place after {last} is {due or 'open'}, "
                f"but the record has {seat.place or 'none'}"
            )
    if record.positions is not None and len(record.positions) != len(record.turns):
        raise FalseRecordError(
            f"it has {len(record.turns)} turns, but {len(record.positions)} positions"
        )


def _check_player_seeds(record: Record, seeds: list[str]) -> None:
    """A server free to add a seed, or to reorder them, could try until it liked the rolls."""
    people = len(record.seats) - len(record.computers)
    if len(seeds) > people:
        raise FalseRecordError(f"it has more players' seeds ({len(seeds)}) than people ({people})")
    if seeds != sorted(seeds):
        raise FalseRecordError("the players' seeds are not sorted")
