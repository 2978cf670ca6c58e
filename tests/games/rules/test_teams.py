import pytest

from games.rules import Move, Obstacle, Position, check_options, replay

SIX = "popular6 x,9/x,5/x,x/x,80/12,82/x,3 {} rules=two_pieces,teams"


def test_opposite_seats_are_partners():
    assert Position.start("classic", 4, ["teams"]).sides == ((0, 2), (1, 3))
    four = Position.start("popular6", 4, ["teams"])
    assert [four.team_of(seat) for seat in four.seats] == [0, 1, 0, 1]
    assert Position.start("classic", 2).sides == ((0,), (2,))
    assert Position.start("classic", 2).team_of(0) is None


def test_a_finished_player_moves_and_captures_as_the_partner():
    position = Position.parse("popular 56,56/x,20/x,4/x,x r 0 rules=two_pieces,teams")
    assert position.mover == 2
    assert position.moves(3) == [Move(4, 7, captures=1)]
    assert str(position.play(3, Move(4, 7))).startswith("popular 56,56/x,x/x,7/x,x r")


def test_in_german_a_partner_is_in_the_way():
    position = Position.parse("german x,21/x,0/x,4/x,0 r 0 rules=two_pieces,teams")
    assert Obstacle(21, "partner_piece") in position.obstacles(3)


def test_a_team_leaves_together_and_the_turn_goes_on_from_whoever_had_it():
    after = Position.parse(SIX.format("b 1")).leave(0)
    assert (after.places, after.turn, after.sixes) == ({0: 3, 3: 3}, 4, 0)
    assert after.pieces[0] == after.pieces[3] == ()
    assert after.leave(5).places == {0: 3, 3: 3, 2: 2, 5: 2, 1: 1, 4: 1}


def test_a_called_game_adds_the_partners_figures_together():
    (end,) = replay(Position.parse(SIX.format("r 0")), [{"action": "called", "roll": 4}])
    assert end.places == {1: 1, 4: 1, 0: 2, 3: 2, 2: 3, 5: 3}
    assert Position.parse(str(end)) == end


@pytest.mark.parametrize(
    ("variant", "players", "house_rules", "cause"),
    [
        ("classic", 3, ["teams"], "in teams has 4 players, not 3"),
        ("popular6", 5, ["teams"], "in teams has 4 or 6 players, not 5"),
        ("popular", 5, [], "2, 3 or 4 players, not 5"),
        ("twist5", 4, ["teams"], "'teams' does not fit twist5"),
        ("german", 4, ["teams", "places"], "'places' and 'teams' do not go together"),
    ],
)
def test_options_that_do_not_fit_are_refused_by_name(variant, players, house_rules, cause):
    with pytest.raises(ValueError, match=cause):
        check_options(variant, players, house_rules)
