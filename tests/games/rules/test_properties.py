"""What holds at every turn of seeded random games, under every combination of house rules."""

import random

import pytest

from games.rules import Position
from games.rules.options import player_counts
from games.rules.text import LETTERS
from tests.games.playing import NEWER, every_rule_set

MOST_TURNS = 5000


def parked(position):
    """The steps at the end of the path that the mover's pieces fill without a gap."""
    board, own = position.rules.board, position.pieces[position.mover]
    ends = range(board.goal, board.centre + 1)
    return {step for step in ends if all(later in own for later in ends if later >= step)}


def check_turn(position, roll, move, after):
    seat, mover, rules = position.turn, position.mover, position.rules
    origins = [each.origin for each in position.moves(roll)]
    stuck = [each.origin for each in position.obstacles(roll)]
    assert origins == sorted(origins)
    assert sorted(origins + stuck) == sorted(set(position.pieces[mover]) - parked(position))
    assert mover in position.side_of(seat)
    assert not move or move.captures not in position.side_of(seat)
    assert (move, after) in position.outcomes(roll)
    assert (position.again(roll, move) is not None) == (after.turn == seat)
    assert position.places.items() <= after.places.items()
    changed = {
        each for each in range(rules.board.seats) if position.pieces[each] != after.pieces[each]
    }
    assert changed == ({mover, move.captures} - {None} if move else set())


def somebody_can_move(position):
    text = [field for field in str(position).split() if not field.startswith("tries=")]
    for seat in position.playing:
        on_turn = Position.parse(" ".join([*text[:2], LETTERS[seat], *text[3:]]))
        if any(on_turn.moves(roll) for roll in position.faces):
            return True
    return position.sixes == 2


@pytest.mark.parametrize(("variant", "house_rules"), list(every_rule_set()), ids=str)
def test_every_game_keeps_the_rules_and_ends(variant, house_rules):
    rng = random.Random(f"{variant} {house_rules}")
    *fewer, most = player_counts(variant, house_rules)
    tables = [*((players, 0) for players in fewer or [most]), (most, 0.01)]
    if len(house_rules) > 1 and NEWER.intersection((variant, *house_rules)):
        tables = [rng.choice(tables)]
    for players, departure_chance in tables:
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
        places = [{position.places[seat] for seat in side} for side in position.sides]
        assert sorted(places, key=min) == [{place + 1} for place in range(len(places))]
        assert len(position.places) == players
        if not house_rules and not departure_chance:
            assert len(str(position).split()) == 4
