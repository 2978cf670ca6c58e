import pickle

import pytest

from games.rules import YARD, Move, Position

POSITION = Position.parse("classic x,x,x,5/-/x,x,x,0/- r 0")


@pytest.mark.parametrize(
    ("roll", "move", "cause"),
    [
        (3, None, "no passing"),
        (3, Move(YARD, 0), "needs_entry"),
        (3, Move(5, 9), "illegal move from 5 to 9"),
        (3, Move(6, 9), "illegal move from 6 to 9"),
        (8, Move(5, 13), "8 cannot be rolled in classic"),
    ],
)
def test_an_illegal_move_is_refused_with_its_cause(roll, move, cause):
    with pytest.raises(ValueError, match=cause):
        POSITION.play(roll, move)


def test_a_move_cannot_claim_a_capture():
    assert POSITION.play(3, Move(5, 8, captures=2)).pieces[2] == POSITION.pieces[2]


def test_a_position_is_a_value():
    with pytest.raises(AttributeError):
        POSITION.turn = 2
    assert {POSITION, Position.parse(str(POSITION)), pickle.loads(pickle.dumps(POSITION))} == {
        POSITION
    }
