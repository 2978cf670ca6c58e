import pytest

from games.rules import Position


def test_whoever_leaves_takes_the_lowest_free_place_and_their_pieces_go():
    position = Position.start("classic", 4).leave(1).leave(3)
    assert str(position) == "classic x,x,x,0/-/x,x,x,0/- r 0 places=g4,b3"
    assert (position.playing, position.seats) == ((0, 2), (0, 1, 2, 3))


def test_the_last_player_left_wins():
    position = Position.parse("classic 55,56,56,56/-/x,x,x,x/- r 0").leave(0)
    assert position.over
    assert position.places == {2: 1, 0: 2}


def test_leaving_on_your_turn_hands_it_on_and_clears_the_sixes():
    position = Position.parse("classic x,x,x,0/x,x,x,0/x,x,x,0/- y 2").leave(2)
    assert (position.turn, position.sixes) == (0, 0)


def test_leaving_on_another_players_turn_does_not_disturb_it():
    position = Position.parse("classic x,x,x,0/x,x,x,0/x,x,x,0/- y 2").leave(0)
    assert (position.turn, position.sixes) == (2, 2)


def test_a_blockade_leaves_with_its_owner():
    position = Position.parse("classic x,x,x,27/x,x,x,0/x,x,4,4/- r 0")
    assert not position.moves(4)
    assert position.leave(2).moves(4)


@pytest.mark.parametrize("seat", [1, 3, 4, -1])
def test_only_a_seat_that_is_playing_can_leave(seat):
    with pytest.raises(ValueError, match="not playing"):
        Position.start("classic", 3).leave(1).leave(seat)
