from games.rules import YARD, Locks, Move, Obstacle, Position


def test_the_centre_takes_an_exact_roll():
    position = Position.parse("classic 53,56,56,56/-/x,x,x,0/- r 0")
    assert position.moves(3) == [Move(53, 56)]
    assert position.obstacles(4) == [Obstacle(53, "overshoot", 3)]


def test_in_twist_the_centre_is_locked_until_you_capture():
    position = Position.parse("twist5 x,x,x,22/-/x,x,x,3/- r y")
    assert position.locks.centre == (0,)
    assert Obstacle(22, "needs_capture") in position.obstacles(2)


def test_one_capture_serves_every_piece_and_the_centre_earns_a_roll():
    position = Position.parse("twist5 x,x,7,22/-/x,x,x,1/- r -").play(2, Move(7, 9))
    assert position.locks.centre == (2,)
    assert position.again(2, Move(22, 24)) == "centre"
    assert position.play(2, Move(22, 24)).turn == 0


def test_in_twist_the_last_piece_stays_in_the_yard_until_one_reaches_the_centre():
    held = Position.parse("twist5 x,0,1,22/-/x,x,x,x/- r r")
    assert held.locks.yard == (0,)
    assert Obstacle(YARD, "last_in_yard") in held.obstacles(8)
    freed = held.play(2, Move(22, 24))
    assert freed.locks.yard == ()
    assert Move(YARD, 0) in freed.moves(8)


def test_classic_has_no_locks():
    assert Position.parse("classic x,1,2,3/-/x,x,x,0/- r 0").locks == Locks((), ())
