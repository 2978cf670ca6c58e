from collections import Counter

import pytest

from games.rules import YARD, Move, Obstacle, Position, check_options


def test_quick_starts_with_pieces_on_the_start_square():
    assert Position.start("classic", 2, ["quick"]).pieces[0] == (0, 0, 0, 0)
    assert Position.start("twist7", 2, ["quick"]).pieces[2] == (YARD, 0, 0, 0)


def test_quick_is_won_with_two_in_the_centre():
    position = Position.parse("classic x,x,55,56/-/51,52,53,56/- r 0 rules=quick")
    assert position.play(1, Move(55, 56)).places == {0: 1, 2: 2}


def test_playing_for_places_goes_on_without_whoever_finishes():
    position = Position.parse("classic 50,56,56,56/55,56,56,56/x,x,x,0/- r 0 rules=places")
    assert position.again(6, Move(50, 56)) is None
    first = position.play(6, Move(50, 56))
    assert (first.places, first.playing, first.turn) == ({0: 1}, (1, 2), 1)
    assert first.play(1, Move(55, 56)).places == {0: 1, 1: 2, 2: 3}


def test_the_last_one_playing_for_places_takes_the_highest_free_place():
    position = Position.parse("classic 56,56,56,56/x,x,x,9/x,x,x,0/- g 0 rules=places places=r1")
    assert position.leave(1).places == {0: 1, 2: 2, 1: 3}


def test_spare_pieces_leave_the_board_when_their_owner_finishes():
    position = Position.parse("classic x,14,55,56/x,x,x,0/x,x,x,0/- r 0 rules=quick,places")
    after = position.play(1, Move(55, 56))
    assert after.pieces[0] == (56, 56)
    assert after.moves(1) == [Move(0, 1)]


def test_bonus_roll_rewards_a_capture_and_the_centre():
    position = Position.parse("classic x,1,27,53/-/x,x,x,4/- r 2 rules=bonus_roll")
    assert [position.again(3, move) for move in position.moves(3)] == [None, "capture", "centre"]
    after = position.play(3, Move(27, 30))
    assert (after.turn, after.sixes) == (0, 0)


def test_open_road_lets_you_pass_a_blockade_but_not_land_on_it():
    position = Position.parse("classic 27,56,56,56/-/x,x,4,4/- r 0 rules=open_road")
    assert position.moves(4) == [Move(27, 31)]
    assert position.obstacles(3) == [Obstacle(27, "blockade", 30)]


def test_unsafe_starts_leaves_only_the_other_four_stars():
    position = Position.parse("classic x,x,23,31/-/x,x,0,8/- r 0 rules=unsafe_starts")
    assert position.moves(3) == [Move(23, 26, captures=2)]
    assert Obstacle(31, "star") in position.obstacles(3)


def test_real_shells_have_the_odds_of_four_cowries():
    faces = Position.start("twist5", 2, ["real_shells"]).faces
    assert Counter(faces) == {1: 4, 2: 6, 3: 4, 4: 1, 8: 1}


def test_the_order_of_house_rules_does_not_matter():
    position = Position.start("classic", 2, ["open_road", "quick"])
    assert position.house_rules == ("quick", "open_road")
    assert position == Position.start("classic", 2, ["quick", "open_road"])
    assert position != Position.start("classic", 2, ["quick"])


@pytest.mark.parametrize(
    ("variant", "players", "house_rules", "cause"),
    [
        ("chess", 2, [], "unknown variant 'chess'"),
        ("classic", 5, [], "2, 3 or 4 players, not 5"),
        ("classic", 2, ["fast"], "unknown house rule 'fast'"),
        ("classic", 2, "quick", "a list of names"),
        ("classic", 2, ["real_shells"], "'real_shells' does not fit classic"),
        ("twist5", 2, ["open_road"], "'open_road' does not fit twist5"),
    ],
)
def test_options_that_do_not_fit_are_refused_by_name(variant, players, house_rules, cause):
    for check in (check_options, Position.start):
        with pytest.raises(ValueError, match=cause):
            check(variant, players, house_rules)
