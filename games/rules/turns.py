"""Play a game again from its record."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from games.rules.board import COLOURS, YARD
from games.rules.moves import Move
from games.rules.position import Position

# An entry of a record's "turns": {"action", "seat", "roll", "origin"}.
Turn = Mapping[str, Any]

PLAYS = ("move", "pass")
DEPARTURES = ("resign", "removed")
ENDINGS = ("abandoned", "called")


class TurnError(ValueError):
    """A turn that breaks the rules. Its number counts from 1."""

    def __init__(self, number: int, cause: str) -> None:
        super().__init__(f"turn {number}: {cause}")
        self.number = number


def replay(
    start: Position, turns: Iterable[Turn], computers: Collection[int] = ()
) -> list[Position]:
    """The position after each turn. A game ends when only the computers' seats are left in it."""
    positions = []
    position = start
    for number, turn in enumerate(turns, start=1):
        try:
            after = _take_turn(position, turn)
        except ValueError as error:
            raise TurnError(number, str(error)) from error
        if after.ranking != position.ranking:  # A game of computers alone is played out.
            after = after.unless_only(computers)
        positions.append(position := after)
    return positions


def move_of(position: Position, turn: Turn) -> Move | None:
    """The move that a `move` or `pass` turn stands for."""
    if turn["action"] == "pass":
        return None
    roll, origin = turn["roll"], turn.get("origin")
    for move in position.moves(roll):
        if move.origin == origin:
            return move
    where = "the yard" if origin == YARD else f"step {origin}"
    raise ValueError(f"a roll of {roll} allows no move from {where}")


def _take_turn(position: Position, turn: Turn) -> Position:
    action, seat, roll = turn.get("action"), turn.get("seat"), turn.get("roll")
    if position.turn is None:
        raise ValueError("the game is already over")
    if action not in (*PLAYS, *DEPARTURES, *ENDINGS):
        raise ValueError(f"unknown action {action!r}")
    if action != "move" and turn.get("origin") is not None:
        raise ValueError(f"only a move has an origin, and this is {action!r}")
    if action in ENDINGS:
        return position.conclude() if action == "called" else position.abandon()
    if seat is None or seat not in range(len(position.pieces)):
        *others, last = map(str, range(len(position.pieces)))
        raise ValueError(f"a seat is {', '.join(others)} or {last}, not {seat!r}")
    if action in DEPARTURES:
        return position.leave(seat)
    if seat != position.turn:
        raise ValueError(f"it is {COLOURS[position.turn]}'s turn, not {COLOURS[seat]}'s")
    if roll is None:
        raise ValueError(f"a {action} needs a roll")
    return position.play(roll, move_of(position, turn))
