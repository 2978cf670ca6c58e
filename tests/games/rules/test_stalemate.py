from games.rules import Move, Position


def test_a_move_that_freezes_the_game_opens_the_centre_to_all():
    position = Position.parse("twist5 x,20,22,23/-/x,21,22,23/- r -")
    assert position.breaks_stalemate(1, Move(20, 21))
    assert position.play(1, Move(20, 21)).locks.centre == ()


def test_one_stuck_player_is_no_stalemate():
    position = Position.parse("twist5 x,20,22,23/-/x,x,22,23/- r -")
    assert not position.breaks_stalemate(1, Move(20, 21))
    assert position.play(1, Move(20, 21)).locks.centre == (0, 2)


def test_a_departure_can_cause_a_stalemate():
    position = Position.parse("twist5 x,21,22,23/x,x,x,3/x,21,22,23/- g g")
    assert position.leaving_breaks_stalemate(1)
    assert not position.leaving_breaks_stalemate(0)
    assert str(position.leave(1)) == "twist5 x,21,22,23/-/x,21,22,23/- y ry places=g3"


def test_so_can_finishing_when_the_others_play_on():
    position = Position.parse("twist5 x,21,22,23/22,24,24,24/x,21,22,23/- g g rules=places")
    assert position.breaks_stalemate(2, Move(22, 24))
    assert position.play(2, Move(22, 24)).moves(1) == [Move(23, 24)]


def test_a_position_that_is_given_frozen_thaws_at_the_first_pass():
    position = Position.parse("twist5 x,21,22,23/-/x,21,22,23/- y -")
    assert str(position.play(1, None)) == "twist5 x,21,22,23/-/x,21,22,23/- r ry"
