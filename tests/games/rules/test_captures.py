from games.rules import YARD, Move, Obstacle, Position


def test_a_captured_piece_goes_back_to_its_yard():
    position = Position.parse("classic x,x,x,27/-/x,x,4,9/- r 0")
    assert position.moves(3) == [Move(27, 30, captures=2)]
    assert str(position.play(3, Move(27, 30))) == "classic x,x,x,30/-/x,x,x,9/- y 0"


def test_red_can_be_captured_too():
    position = Position.parse("classic x,x,x,4/-/x,x,x,27/- y 0")
    assert position.moves(3) == [Move(27, 30, captures=0)]
    assert position.play(3, Move(27, 30)).pieces[0] == (YARD,) * 4


def test_a_lone_piece_on_a_star_is_safe_and_can_be_passed():
    position = Position.parse("classic 30,56,56,56/-/x,x,x,8/- r 0")
    assert position.obstacles(4) == [Obstacle(30, "star")]
    assert position.moves(5) == [Move(30, 35)]


def test_entering_captures_on_the_start_square_although_it_is_a_star():
    position = Position.parse("classic x,x,x,x/-/x,x,x,26/- r 0")
    assert position.moves(6) == [Move(YARD, 0, captures=2)]


def test_a_capture_earns_a_roll_in_twist_but_not_in_classic():
    twist = Position.parse("twist5 x,x,x,7/-/x,x,x,1/- r -")
    classic = Position.parse("classic x,x,x,28/-/x,x,x,4/- r 0")
    assert twist.again(2, twist.moves(2)[0]) == "capture"
    assert classic.again(2, classic.moves(2)[0]) is None


def test_in_twist_only_a_safe_square_holds_more_than_one_piece():
    position = Position.parse("twist5 x,2,3,7/-/x,x,0,12/- r -")
    assert position.moves(1) == [Move(3, 4), Move(7, 8)]
    assert Obstacle(2, "own_piece") in position.obstacles(1)
