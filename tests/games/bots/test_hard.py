import numpy as np
import pytest

from games.bots import choose
from games.bots.arena import Match, interval
from games.bots.network import trained
from games.rules import VARIANTS, Move, Position


def chances(text):
    position = Position.parse(text)
    return trained(position.variant).chances([position])[0]


def test_hard_captures_a_piece_that_is_nearly_home():
    position = Position.parse("classic x,x,2,20/-/x,49,56,56/- r 0")
    assert choose(position, 3, "hard") == Move(20, 23, captures=2)


@pytest.mark.parametrize("house_rules", ["quick", "quick,places"])
def test_hard_takes_a_win_over_a_capture(house_rules):
    position = Position.parse(f"classic x,20,53,56/x,x,x,0/x,x,49,56/- r 0 rules={house_rules}")
    assert choose(position, 3, "hard") == Move(53, 56)


def test_chances_are_shared_among_the_seats_still_playing():
    red, green, yellow, blue = chances("classic 50,53,56,56/-/x,x,x,3/x,x,x,9 r 0 places=g4")
    assert green == 0
    assert red > 0.9
    assert red + yellow + blue == pytest.approx(1)


def test_chances_turn_with_the_board():
    as_red = chances("twist7 x,x,3,30/x,x,x,5/x,0,9,14/x,x,x,x r ry")
    as_green = chances("twist7 x,x,x,x/x,x,3,30/x,x,x,5/x,0,9,14 g gb")
    assert as_green == pytest.approx(np.roll(as_red, 1), abs=1e-5)


@pytest.mark.parametrize("variant", VARIANTS)
def test_hard_is_clearly_better_than_easy(variant):
    match = Match(Position.start(variant, 2), "hard", "easy", seed=7)
    wins = sum(match.play(120))
    assert interval(wins, 120)[0] > 0.5
