from games.rules import YARD, Move, Obstacle, Position


def test_the_piece_on_the_start_square_must_move_on():
    position = Position.parse("german x,x,0,9/-/x,x,x,0/- r 0")
    assert position.moves(6) == [Move(0, 6)]
    assert position.obstacles(6) == [Obstacle(YARD, "own_piece"), Obstacle(9, "clear_start")]


def test_a_six_must_bring_a_piece_in():
    position = Position.parse("german x,x,x,9/-/x,x,x,0/- r 0")
    assert position.moves(6) == [Move(YARD, 0)]
    assert position.obstacles(6) == [Obstacle(9, "must_enter")]


def test_pieces_packed_at_the_end_of_the_goal_need_no_reason():
    position = Position.parse("german x,40,42,43/-/x,x,x,0/- r 0")
    assert position.obstacles(4) == [Obstacle(YARD, "needs_entry", 6), Obstacle(40, "overshoot", 3)]


def test_a_piece_in_the_goal_counts_as_finished_for_the_standing():
    position = Position.parse("german x,x,x,40/-/10,30,35,39/- r 0")
    assert position.conclude().places == {0: 1, 2: 2}


def test_a_try_is_the_reason_for_rolling_again():
    position = Position.parse("german x,x,x,x/-/x,x,x,0/- r 0 rules=three_tries tries=1")
    assert position.again(2, None) == "tries"
    assert position.play(2, None).again(2, None) is None
