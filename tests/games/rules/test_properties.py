"""What holds at every turn of seeded random games, under every combination of house rules."""

import random

import pytest

from games.rules import Position
from tests.games.playing import every_rule_set

MOST_TURNS = 5000


def check_turn(position, roll, move, after):
    seat, centre = position.turn, position.rules.board.centre
    origins = [each.origin for each in position.moves(roll)]
    stuck = [each.origin for each in position.obstacles(roll)]
    assert origins == sorted(origins)
    assert sorted(origins + stuck) == sorted(set(position.pieces[seat]) - {centre})
    assert (move, after) in position.outcomes(roll)
    assert (position.again(roll, move) is not None) == (after.turn == seat)
    assert position.places.items() <= after.places.items()
    changed = {each for each in range(4) if position.pieces[each] != after.pieces[each]}
    assert changed == ({seat, move.captures} - {None} if move else set())


def somebody_can_move(position):
    text = str(position).split()
    for seat in position.playing:
        on_turn = Position.parse(" ".join([*text[:2], "rgyb"[seat], *text[3:]]))
        if any(on_turn.moves(roll) for roll in position.faces):
            return True
    return position.sixes == 2


@pytest.mark.parametrize(("variant", "house_rules"), list(every_rule_set()), ids=str)
def test_every_game_keeps_the_rules_and_ends(variant, house_rules):
    rng = random.Random(f"{variant} {house_rules}")
    for players, departure_chance in [(2, 0), (3, 0), (4, 0.01)]:
        position = Position.start(variant, players, house_rules)
        for _ in range(MOST_TURNS):
            if rng.random() < departure_chance:
                position = position.leave(rng.choice(position.playing))
            else:
                roll = rng.choice(position.faces)
                move = rng.choice(position.moves(roll) or [None])
                before, position = position, position.play(roll, move)
                check_turn(before, roll, move, position)
            # Parsing also checks that the position is a possible one.
            assert Position.parse(str(position)) == position
            if position.over:
                break
            if not any(position.moves(roll) for roll in set(position.faces)):
                assert somebody_can_move(position)
        assert sorted(position.places.values()) == list(range(1, players + 1))
        if not house_rules and not departure_chance:
            assert len(str(position).split()) == 4
