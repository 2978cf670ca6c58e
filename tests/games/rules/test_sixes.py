from games.rules import YARD, Move, Obstacle, Position


def test_only_a_six_brings_a_piece_out():
    position = Position.parse("classic x,x,x,x/-/x,x,x,0/- r 0")
    assert position.moves(6) == [Move(YARD, 0)]
    assert position.obstacles(5) == [Obstacle(YARD, "needs_entry", 6)]


def test_a_six_earns_another_roll_even_if_it_cannot_be_played():
    position = Position.parse("classic 53,56,56,56/-/x,x,x,0/- r 0")
    assert position.again(6, None) == "roll"
    assert position.play(6, None).turn == 0


def test_the_third_six_is_not_played_and_ends_the_turn():
    position = Position.parse("classic x,x,6,56/-/x,x,x,0/- r 2")
    assert position.obstacles(6) == [Obstacle(YARD, "third_six"), Obstacle(6, "third_six")]
    assert position.again(6, None) is None
    assert str(position.play(6, None)) == "classic x,x,6,56/-/x,x,x,0/- y 0"


def test_a_winning_six_earns_nothing():
    position = Position.parse("classic 50,56,56,56/-/x,x,x,0/- r 0")
    assert position.again(6, Move(50, 56)) is None
