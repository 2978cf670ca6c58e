import pytest

from games.rules import Position, TurnError, replay
from tests.games.playing import TWO_PLAYERS, record_of

OPENING = {"action": "move", "seat": 0, "roll": 3, "origin": 0}


def test_a_replay_has_the_position_after_each_turn():
    record = record_of(Position.start("twist5", 3), resign_at=20)
    positions = replay(Position.parse(record["start"]), record["turns"])
    assert len(positions) == len(record["turns"])
    assert [len(position.playing) for position in positions[18:20]] == [3, 2]
    assert str(positions[-1]) == record["position"]


@pytest.mark.parametrize("action", ["resign", "removed"])
def test_the_game_ends_when_a_departure_leaves_only_computers(action):
    start, turns = Position.start("classic", 3), [{"action": action, "seat": 0, "roll": None}]
    assert replay(start, turns, computers={1, 2})[0].places == {2: 1, 1: 2, 0: 3}
    assert not replay(start, turns, computers={1})[0].over


def test_the_game_ends_when_the_last_person_finishes_among_computers():
    start = Position.parse("classic 53,56,56,56/x,x,x,9/x,x,x,0/- r 0 rules=places")
    (end,) = replay(start, [{**OPENING, "origin": 53}], computers={1, 2})
    assert end.places == {0: 1, 1: 2, 2: 3}


@pytest.mark.parametrize(
    ("turn", "cause"),
    [
        (OPENING, "it is yellow's turn, not red's"),
        ({**OPENING, "seat": 2, "origin": -1}, "a roll of 3 allows no move from the yard"),
        ({**OPENING, "seat": 2, "roll": 7}, "7 cannot be rolled"),
        ({**OPENING, "seat": 2, "roll": None}, "a move needs a roll"),
        ({**OPENING, "seat": 9}, "a seat is 0, 1, 2 or 3"),
        ({"action": "pass", "seat": 2, "roll": 3}, "no passing"),
        ({"action": "pass", "seat": 2, "roll": 3, "origin": 0}, "only a move has an origin"),
        ({"action": "resign", "seat": 1}, "seat 1 is not playing"),
        ({"action": "dance"}, "unknown action 'dance'"),
    ],
)
def test_a_wrong_turn_is_named(turn, cause):
    with pytest.raises(TurnError, match=f"turn 2: {cause}"):
        replay(TWO_PLAYERS, [OPENING, turn])


def test_no_turn_follows_the_end():
    with pytest.raises(TurnError, match="turn 2: the game is already over"):
        replay(TWO_PLAYERS, [{"action": "abandoned"}, OPENING])
