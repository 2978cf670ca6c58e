from games.rules import YARD, Move, Obstacle, Position

PAIR_ON_30 = Position.parse("classic 27,56,56,56/-/x,x,4,4/- r 0")  # Yellow's 4 is red's 30.


def test_a_piece_may_stop_short_of_a_blockade():
    assert PAIR_ON_30.moves(2) == [Move(27, 29)]


def test_a_blockade_cannot_be_landed_on_or_passed():
    assert PAIR_ON_30.obstacles(3) == PAIR_ON_30.obstacles(4) == [Obstacle(27, "blockade", 30)]


def test_the_nearest_blockade_is_the_one_named():
    position = Position.parse("classic 27,56,56,56/-/3,3,5,5/- r 0")
    assert position.obstacles(5) == [Obstacle(27, "blockade", 29)]


def test_a_blockade_on_the_start_square_stops_entering():
    position = Position.parse("classic x,x,x,x/-/x,x,26,26/- r 0")
    assert position.obstacles(6) == [Obstacle(YARD, "blockade", 0)]


def test_your_own_pair_never_blocks_you():
    position = Position.parse("classic x,2,4,4/-/x,x,x,0/- r 0")
    assert Move(2, 4) in position.moves(2)
    assert Move(2, 7) in position.moves(5)
