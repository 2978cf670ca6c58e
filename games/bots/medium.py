"""The medium player: four rules of thumb, of which the first that tells moves apart decides."""

from games.rules import YARD, Move, Position


def choose(position: Position, roll: int) -> Move | None:
    """Enter a piece; leave the fewest threats; capture; land on the highest step."""
    seat = position.mover

    def merit(outcome: tuple[Move | None, Position]) -> tuple[int, ...]:
        move, after = outcome
        if move is None or seat is None:
            return ()
        return (move.origin == YARD, -threats(after, seat), move.captures is not None, move.target)

    return max(position.outcomes(roll), key=merit)[0]


def threats(position: Position, seat: int) -> int:
    """Count the pairs of a lone, unsafe piece and an enemy on the board one roll behind it."""
    rules, own, side = position.rules, position.pieces[seat], position.side_of(seat)
    count = 0
    for step in own:
        if step in rules.safe or own.count(step) > 1:
            continue
        for other, theirs in enumerate(position.pieces):
            their_step = rules.board.their_step(seat, step, other)
            if other not in side and their_step is not None:
                count += sum(
                    enemy != YARD and their_step - enemy in rules.faces for enemy in theirs
                )
    return count
