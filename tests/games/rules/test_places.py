import pytest

from games.rules import Move, Position


def test_the_others_are_placed_by_pieces_in_the_centre_and_then_by_steps():
    position = Position.parse("classic 55,56,56,56/51,52,53,54/x,x,x,56/x,x,x,3 r 0")
    won = position.play(1, Move(55, 56))
    assert (won.over, won.playing) == (True, ())
    assert won.places == {0: 1, 2: 2, 1: 3, 3: 4}


def test_the_yard_counts_minus_one_and_a_tie_goes_to_the_later_seat():
    assert Position.parse("classic 56,56,56,56/x,x,0,1/x,x,x,2/- - 0").places == {0: 1, 2: 2, 1: 3}
    assert Position.parse("classic 56,56,56,56/x,0,0,1/x,x,x,2/- - 0").places == {0: 1, 1: 2, 2: 3}


def test_a_game_concluded_early_is_placed_by_standing():
    position = Position.parse("classic x,x,x,5/x,x,x,9/x,x,x,1/x,x,x,2 r 1").leave(3).conclude()
    assert str(position) == "classic x,x,x,5/x,x,x,9/x,x,x,1/- - 0 places=r2,g1,y3,b4"


def test_an_abandoned_game_leaves_its_open_places_open():
    position = Position.start("classic", 3).leave(1).abandon()
    assert (position.over, position.abandoned, position.places) == (True, True, {1: 3})
    assert str(position) == "classic x,x,x,0/-/x,x,x,0/- - 0 places=g3 abandoned"


@pytest.mark.parametrize(
    "act",
    [lambda p: p.play(1, None), lambda p: p.leave(2), Position.conclude, Position.abandon],
)
def test_nothing_happens_after_the_end(act):
    position = Position.parse("classic 56,56,56,56/-/x,x,x,0/- - 0")
    assert position.moves(1) == position.obstacles(1) == []
    with pytest.raises(ValueError, match="the game is over"):
        act(position)
