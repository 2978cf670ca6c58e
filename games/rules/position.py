"""A position, and every way from one to the next."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from games.rules import text
from games.rules.board import YARD, Pieces, Steps
from games.rules.moves import Again, Locks, Move, Obstacle
from games.rules.options import check_options, rules_for
from games.rules.places import free_places, unplaced_seats, with_place
from games.rules.state import State


class Position(State):
    """A moment in a game, before a roll. It never changes: playing gives a new one."""

    __slots__ = ()

    @classmethod
    def start(cls, variant: str, players: int = 4, house_rules: Iterable[str] = ()) -> "Position":
        rules = rules_for(variant, house_rules)
        check_options(variant, players, rules.house_rules)
        seats, taken = range(rules.board.seats), rules.board.seating[players]
        pieces = tuple(rules.opening if seat in taken else () for seat in seats)
        return cls(rules, pieces, turn=0, ranking=(0,) * len(seats))

    @classmethod
    def parse(cls, line: str) -> "Position":
        """Read position text. ValueError names the cause if it is malformed or impossible."""
        state = text.read(line)
        return cls(*(getattr(state, name) for name in State.__match_args__))

    def __str__(self) -> str:
        return text.write(self)

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r})"

    def moves(self, roll: int) -> list[Move]:
        """The legal moves, one per origin, ascending. The pieces are those of `mover`."""
        return [] if self.turn is None else self._try_pieces(self._mover(), roll)[0]

    def obstacles(self, roll: int) -> list[Obstacle]:
        """Why each of the other origins cannot move. Pieces with nowhere to go are left out."""
        return [] if self.turn is None else self._try_pieces(self._mover(), roll)[1]

    @property
    def locks(self) -> Locks:
        if not self.rules.centre_is_locked:
            return Locks()
        playing = self.playing
        return Locks(
            centre=tuple(seat for seat in playing if seat not in self.captured),
            yard=tuple(seat for seat in playing if self.rules.holds_yard(self.pieces[seat])),
        )

    def play(self, roll: int, move: Move | None) -> "Position":
        """The position after a move, or after a pass if it is None. ValueError if illegal."""
        return self._after(roll, self._legal(roll, move))._unfrozen()

    def outcomes(self, roll: int) -> list[tuple[Move | None, "Position"]]:
        """Each legal move, or else the pass, with the position that it leads to."""
        moves = self.moves(roll) or (None,)
        return [(move, self._after(roll, move)._unfrozen()) for move in moves]

    def again(self, roll: int, move: Move | None) -> Again | None:
        """Why the same seat rolls again after this move or pass, if it does."""
        seat = self._mover()
        if move and move.target >= self.rules.board.goal:
            pieces = _with(self.pieces, seat, _moved(self.pieces[seat], move.origin, move.target))
            if replace(self, pieces=pieces).has_finished(seat):
                return None
        return self._earned_roll(roll, move)

    def leave(self, seat: int) -> "Position":
        """The position after a seat resigns or is removed. In teams, its partner goes too."""
        return self._without(seat)._unfrozen()

    def conclude(self) -> "Position":
        """End the game now, and give the open places by standing."""
        return replace(self.abandon(), ranking=self.by_standing(self.ranking))

    def unless_only(self, computers: Collection[int]) -> "Position":
        """This position, or the game concluded if only the computers' seats are left in it."""
        if computers and not self.over and all(seat in computers for seat in self.playing):
            return self.conclude()
        return self

    def abandon(self) -> "Position":
        """End the game now, and leave the open places open."""
        self._seat_on_turn()
        return replace(self, turn=None, sixes=0, tries=0)

    def breaks_stalemate(self, roll: int, move: Move | None) -> bool:
        """Whether this move would leave nobody able to move, and so opens the centre to all."""
        return self._may_freeze() and self._after(roll, move)._is_frozen()

    def leaving_breaks_stalemate(self, seat: int) -> bool:
        return self._without(seat)._is_frozen()

    def _seat_on_turn(self) -> int:
        if self.turn is None:
            raise ValueError("the game is over")
        return self.turn

    def _mover(self) -> int:
        return self._seat_on_turn() if (seat := self.mover) is None else seat

    def _try_pieces(self, seat: int, roll: int) -> tuple[list[Move], list[Obstacle]]:
        rules, own = self.rules, self.pieces[seat]
        if roll not in rules.faces:
            raise ValueError(f"{roll!r} cannot be rolled in {rules.name}")
        centre, partner = rules.board.centre, rules.partner(seat)
        forfeited = self._is_forfeited(roll)
        enemies = None
        moves, obstacles = [], []
        for origin in dict.fromkeys(rules.unparked(own)):
            target = 0 if origin == YARD else origin + roll
            result: Move | Obstacle
            if forfeited:
                result = Obstacle(origin, "third_six")
            elif origin == YARD and rules.holds_yard(own):
                result = Obstacle(origin, "last_in_yard")
            elif origin == YARD and roll != rules.entry_roll:
                result = Obstacle(origin, "needs_entry", rules.entry_roll)
            elif target > centre:
                result = Obstacle(origin, "overshoot", centre - origin)
            elif target == centre and rules.centre_is_locked and seat not in self.captured:
                result = Obstacle(origin, "needs_capture")
            elif partner is not None and self._is_in_the_way(partner, seat, target):
                result = Obstacle(origin, "partner_piece")
            else:
                if enemies is None:
                    enemies = rules.board.enemies(self.pieces, seat, partner)
                result = rules.land(origin, target, own, enemies)
            if isinstance(result, Move):
                moves.append(result)
            else:
                obstacles.append(result)
        if len(moves) > 1 and (duty := rules.duty(own, moves)):
            due, why = duty
            obstacles += [Obstacle(move.origin, why) for move in moves if move != due]
            return [due], sorted(obstacles)
        return moves, obstacles

    def _is_in_the_way(self, partner: int, seat: int, target: int) -> bool:
        if self.rules.may_share(target, same_colour=True):
            return False
        return self.rules.board.their_step(seat, target, partner) in self.pieces[partner]

    def _legal(self, roll: int, move: Move | None) -> Move | None:
        """The engine's own copy of a move, which knows whom it captures."""
        moves, obstacles = self._try_pieces(self._mover(), roll)
        if move is None:
            if moves:
                raise ValueError(f"no passing: the {roll} can be played")
            return None
        for legal in moves:
            if legal.origin == move.origin and legal.target == move.target:
                return legal
        why = "".join(f" ({each.reason})" for each in obstacles if each.origin == move.origin)
        raise ValueError(f"illegal move from {move.origin} to {move.target} with {roll}{why}")

    def _is_forfeited(self, roll: int) -> bool:
        return self.sixes == self.rules.longest_run and roll == self.rules.entry_roll

    def _earned_roll(self, roll: int, move: Move | None) -> Again | None:
        rules = self.rules
        if roll in rules.repeat_rolls:
            return None if self._is_forfeited(roll) else "roll"
        if move and rules.bonus_roll:
            if move.captures is not None:
                return "capture"
            if move.target == rules.board.centre:
                return "centre"
        if not move and self.tries + 1 < rules.tries:
            return "tries" if rules.needs_entry(self.pieces[self._mover()]) else None
        return None

    def _after(self, roll: int, move: Move | None) -> "Position":
        seat = self._seat_on_turn()
        rules, pieces, captured, ranking = self.rules, self.pieces, self.captured, self.ranking
        if move:
            mover = self._mover()
            pieces = _with(pieces, mover, _moved(pieces[mover], move.origin, move.target))
            if (victim := move.captures) is not None:
                step = rules.board.crossings[(mover - victim) % len(pieces)][move.target]
                pieces = _with(pieces, victim, _moved(pieces[victim], step, YARD))
                if rules.centre_is_locked:
                    captured |= {seat}
            elif move.target >= rules.board.goal:
                moved = replace(self, pieces=pieces)
                if moved.has_finished(seat):
                    return moved._finished(seat)
        again = self._earned_roll(roll, move)
        if again is None:
            return Position(rules, pieces, self._next(seat), 0, captured, ranking)
        sixes = self.sixes + 1 if rules.longest_run and roll == rules.entry_roll else 0
        tries = self.tries + 1 if again == "tries" else 0
        return Position(rules, pieces, seat, sixes, captured, ranking, tries)

    def _next(self, seat: int) -> int:
        while True:
            seat = (seat + 1) % len(self.pieces)
            if self.pieces[seat] and not self.ranking[seat]:
                return seat

    def _finished(self, seat: int) -> "Position":
        if not self.rules.play_on:
            return self.conclude()
        in_centre = self.pieces[seat][-self.rules.pieces_to_win :]
        return self._placed(seat, free_places(self.pieces, self.ranking)[0], in_centre)

    def _without(self, seat: int) -> "Position":
        self._seat_on_turn()
        if seat not in self.playing:
            raise ValueError(f"seat {seat!r} is not playing")
        lowest = free_places(self.pieces, self.ranking, self.rules.teams)[-1]
        return replace(self._placed(seat, lowest, ()), captured=self.captured - {seat})

    def _placed(self, seat: int, place: int, pieces_left: Steps) -> "Position":
        """The game going on without a seat's side, or ending if only one other is left."""
        side, pieces, ranking = self.side_of(seat), self.pieces, self.ranking
        for each in side:
            pieces, ranking = _with(pieces, each, pieces_left), with_place(ranking, each, place)
        position = replace(self, pieces=pieces, ranking=ranking)
        if len(unplaced_seats(pieces, ranking)) == len(side):
            return position.conclude()
        if (turn := self._seat_on_turn()) in side:
            return replace(position, turn=position._next(turn), sixes=0, tries=0)
        return position

    def _may_freeze(self) -> bool:
        return self.rules.centre_is_locked and self.turn is not None

    def _is_frozen(self) -> bool:
        if not self._may_freeze():
            return False
        # The leading piece can always take one step, unless that step is into a locked centre.
        doorstep = self.rules.board.centre - 1
        for own, place in zip(self.pieces, self.ranking, strict=True):
            if own and not place and own[-1] != doorstep:
                return False
        rolls = set(self.faces)
        return not any(self._try_pieces(seat, roll)[0] for seat in self.playing for roll in rolls)

    def _unfrozen(self) -> "Position":
        if not self._is_frozen():
            return self
        return replace(self, captured=self.captured.union(self.playing))


def _moved(own: Steps, origin: int, target: int) -> Steps:
    steps = list(own)
    steps[steps.index(origin)] = target
    steps.sort()
    return tuple(steps)


def _with(pieces: Pieces, seat: int, own: Steps) -> Pieces:
    changed = list(pieces)
    changed[seat] = own
    return tuple(changed)
