import random

import pytest

from games.bots import LEVELS, choose
from games.rules import YARD, Move, Position
from tests.games.playing import NEWER, every_rule_set


@pytest.mark.parametrize("level", LEVELS)
def test_a_computer_passes_when_it_must_and_plays_a_forced_move(level):
    assert choose(Position.start("twist5", 2), 1, level) is None
    assert choose(Position.start("classic", 2), 1, level) == Move(0, 1)


def test_an_unknown_level_is_refused_by_name():
    with pytest.raises(ValueError, match="unknown level 'expert'"):
        choose(Position.start("classic"), 6, "expert")


def test_easy_takes_any_legal_move_and_follows_its_seed():
    position = Position.parse("classic x,1,2,3/-/x,x,x,0/- r 0")
    first, second = (
        [choose(position, 6, "easy", random.Random(seed)) for seed in range(30)] for _ in range(2)
    )
    assert first == second
    assert set(first) == set(position.moves(6))


RULE_SETS = [
    (variant, rules)
    for variant, rules in every_rule_set()
    if len(set(rules) - {"teams"}) < 2 or not NEWER.intersection((variant, *rules))
]


@pytest.mark.parametrize(("variant", "house_rules"), RULE_SETS, ids=str)
def test_computers_finish_a_game_with_any_house_rules_and_a_departure(variant, house_rules):
    rng = random.Random(1)
    position = Position.start(variant, 4, house_rules)
    levels = ["hard", "medium", "easy", "hard", "medium"]
    for turn in range(5000):
        if turn == 30 and len(position.sides) > 2:
            position = position.leave(position.turn)
        if position.over:
            break
        roll = rng.choice(position.faces)
        position = position.play(roll, choose(position, roll, levels[position.turn], rng))
    assert len(position.places) == 4


@pytest.mark.parametrize(
    ("text", "roll", "origin"),
    [
        pytest.param("classic x,x,x,24/-/x,x,x,4/- r 0", 6, YARD, id="enters before capturing"),
        pytest.param("classic x,x,7,31/-/x,x,0,32/- r 0", 1, 7, id="then leaves fewest threats"),
        pytest.param("classic x,x,10,40/-/x,x,x,38/- r 0", 2, 10, id="then captures"),
        pytest.param("classic x,x,10,40/-/x,x,x,x/- r 0", 2, 40, id="then goes furthest"),
        pytest.param("classic x,x,28,30/-/x,x,x,1/- r 0", 2, 28, id="a pair is not threatened"),
    ],
)
def test_medium(text, roll, origin):
    assert choose(Position.parse(text), roll, "medium").origin == origin
