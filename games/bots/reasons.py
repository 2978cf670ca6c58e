"""Plain reasons why one move is better than another.

The network only gives chances. A reason is something that the rules say of the better move and
not of the other, so it is always true, though the network may have had more in mind.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple, get_args

from games.rules import YARD, Move, Obstacle, Position

# The weightiest first.
Code = Literal[
    "wins",
    "captures",
    "captures_further",
    "opens_centre",
    "escapes",
    "finishes",
    "frees_yard",
    "stays_clear",
    "enters",
    "home_stretch",
    "blockade",
    "pair",
    "safe",
    "rolls_again",
    "keeps_blockade",
    "keeps_safe",
    "chases",
]
MOST = 2

Piece = tuple[int, int]  # Its seat and its step.


class Reason(NamedTuple):
    """`seat` is the enemy that it speaks of, if any."""

    code: Code
    seat: int | None = None


def why_better(position: Position, roll: int, move: Move, than: Move | None = None) -> list[Reason]:
    """Up to two reasons for this move over another, or over any of the others. Maybe none."""
    better = _Outcome(position, roll, move)
    if place := better.after.ranking[better.seat]:
        return [Reason("wins" if place == 1 else "finishes")]
    found: dict[Code, Reason] = {}
    for other in position.moves(roll) if than is None else [than]:
        for reason in _compare(better, _Outcome(position, roll, other)):
            found.setdefault(reason.code, reason)
    return [found[code] for code in get_args(Code) if code in found][:MOST]


def in_reach(position: Position) -> dict[Piece, list[int]]:
    """The pieces that one roll could capture, each with the seats whose pieces could do it."""
    reached: dict[Piece, list[int]] = {}
    for hunter in position.playing:
        on_turn = replace(position, turn=hunter, sixes=0, tries=0)
        if on_turn.mover != hunter:
            continue
        moves = (move for roll in set(position.faces) for move in on_turn.moves(roll))
        for piece in {_victim(position, hunter, move) for move in moves}:
            if piece:
                reached.setdefault(piece, []).append(hunter)
    return reached


class _Outcome:
    """What a move leads to, for the side that makes it."""

    def __init__(self, position: Position, roll: int, move: Move) -> None:
        self.after = position.play(roll, move)
        seat, mover = position.turn, position.mover
        assert seat is not None
        assert mover is not None
        self.before, self.seat, self.mover = position, seat, mover
        # The engine's own copy knows whom it captures.
        self.move = move = next(each for each in position.moves(roll) if each[:2] == move[:2])
        self.piece = mover, move.origin
        self.rolls_again = position.again(roll, move) is not None
        self.victim = _victim(position, mover, move)
        reached, side = in_reach(self.after), position.side_of(seat)
        self.prey = {piece for piece, hunters in reached.items() if mover in hunters}
        self.lands_in_reach = (mover, move.target) in reached
        # By where they stood before, so that a piece is the same one after either move.
        self.exposed = {
            self.piece if piece == (mover, move.target) else piece: hunters
            for piece, hunters in reached.items()
            if piece[0] in side
        }

    def merits(self) -> Iterator[Reason]:
        before, after, seat = self.before, self.after, self.seat
        origin, target, captures = self.move
        goal, safe = before.rules.board.goal, before.rules.safe
        if captures is not None:
            yield Reason("captures", captures)
        if seat in before.locks.centre and seat not in after.locks.centre:
            yield Reason("opens_centre")
        if seat in before.locks.yard and seat in after.playing and seat not in after.locks.yard:
            yield Reason("frees_yard")
        if self.rolls_again:
            yield Reason("rolls_again")
        if origin == YARD:
            yield Reason("enters")
        elif origin < goal <= target:
            yield Reason("finishes")
        elif _is_shared(before, origin) and not _is_shared(before, target):
            yield Reason("home_stretch")
        elif target in safe and target < goal and not self.lands_in_reach:
            yield Reason("safe")
        company = _company(after, self.mover, target)
        if company and not _company(before, self.mover, origin):
            yield Reason(company)

    @property
    def breaks_blockade(self) -> bool:
        was, left = (_company(each, *self.piece) for each in (self.before, self.after))
        return was == "blockade" and not left

    @property
    def leaves_safety(self) -> bool:
        safe, (origin, target, _) = self.before.rules.safe, self.move
        return origin in safe and target not in safe and _is_shared(self.before, target)


def _compare(better: _Outcome, other: _Outcome) -> Iterator[Reason]:
    shared = {reason.code for reason in other.merits()}
    yield from (reason for reason in better.merits() if reason.code not in shared)
    if better.victim and other.victim and better.victim[1] > other.victim[1]:
        yield Reason("captures_further", better.victim[0])
    yield from _danger(better, other)
    if other.breaks_blockade and not better.breaks_blockade:
        yield Reason("keeps_blockade")
    elif other.leaves_safety and not better.leaves_safety and other.piece not in better.exposed:
        yield Reason("keeps_safe")
    if not other.victim and len(better.prey) > len(other.prey):
        yield Reason("chases", min(better.prey - other.prey)[0])


def _danger(better: _Outcome, other: _Outcome) -> Iterator[Reason]:
    """A move that spares one piece by risking another has no plain claim to be safer."""
    if not better.exposed.keys() < other.exposed.keys():
        return
    piece = max(sorted(other.exposed.keys() - better.exposed.keys()), key=lambda each: each[1])
    if already := in_reach(better.before).get(piece):
        yield Reason("escapes", already[0])
    else:
        yield Reason("stays_clear", other.exposed[piece][0])


def _victim(position: Position, seat: int, move: Move) -> Piece | None:
    if move.captures is None:
        return None
    step = position.rules.board.their_step(seat, move.target, move.captures)
    return None if step is None else (move.captures, step)


def _is_shared(position: Position, step: int) -> bool:
    """Whether other seats' paths run over this step, which is the same for every seat."""
    board = position.rules.board
    return any(board.their_step(0, step, other) is not None for other in range(1, board.seats))


def _company(position: Position, seat: int, step: int) -> Literal["blockade", "pair"] | None:
    """What a side's pieces on this step make together, by how an enemy would fare there."""
    rules = position.rules
    there = [
        each
        for each in position.side_of(seat)
        for theirs in position.pieces[each]
        if theirs == rules.board.their_step(seat, step, each)
    ]
    if len(there) < 2 or not _is_shared(position, step):
        return None
    landing = rules.land(step - 1, step, (), {step: there})
    if isinstance(landing, Obstacle):
        return "blockade"
    return None if step in rules.safe else "pair"
