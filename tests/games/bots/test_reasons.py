"""Each reason in a position that shows it, and every reason given in random games is true."""

import random
from functools import lru_cache
from itertools import permutations
from typing import get_args

import pytest

from games.bots.hint import hint
from games.bots.reasons import Code, why_better
from games.rules import YARD, Position
from games.rules.options import player_counts
from games.rules.text import LETTERS
from tests.games.playing import every_rule_set

# The position, the roll, the better move's origin, the other's, and the reasons.
CASES = [
    ("classic 5,53,56,56/-/x,x,x,0/- r 0 rules=places", 3, 53, 5, [("finishes", None)]),
    ("classic 0,5,53,56/-/0,0,0,0/- r 0 rules=quick", 3, 53, 5, [("wins", None)]),
    ("classic x,x,2,20/-/x,49,56,56/- r 0", 3, 20, 2, [("captures", 2)]),
    ("classic x,x,2,30/-/7,31,56,56/- r 0", 3, 2, 30, [("captures_further", 2)]),
    ("classic x,x,2,30/-/1,56,56,56/- r 0", 5, 30, 2, [("escapes", 2)]),
    ("classic x,x,2,25/-/1,56,56,56/- r 0", 4, 2, 25, [("stays_clear", 2), ("chases", 2)]),
    ("classic x,x,5,15/-/x,56,56,56/- r 0", 3, 5, 15, [("safe", None)]),
    ("classic x,x,8,15/-/x,56,56,56/- r 0", 3, 15, 8, [("keeps_safe", None)]),
    ("classic x,x,x,15/-/x,56,56,56/- r 0", 6, YARD, 15, [("enters", None)]),
    ("classic x,x,2,49/-/x,56,56,56/- r 0", 3, 49, 2, [("home_stretch", None)]),
    ("classic x,x,2,5/-/x,56,56,56/- r 0", 3, 2, 5, [("blockade", None)]),
    ("popular x,x,2,6/-/x,56,56,56/- r 0", 4, 2, 6, [("pair", None)]),
    ("classic x,2,2,15/-/x,56,56,56/- r 0", 3, 15, 2, [("keeps_blockade", None)]),
    ("classic x,x,2,15/-/49,56,56,56/- r 0", 3, 15, 2, [("chases", 2)]),
    ("twist5 x,x,1,7/-/x,x,x,2/- r -", 3, 7, 1, [("captures", 2), ("opens_centre", None)]),
    ("twist5 x,0,0,22/-/x,x,x,x/- r r", 2, 22, 0, [("finishes", None), ("frees_yard", None)]),
    ("german x,x,2,38/-/x,41,42,43/- r 0", 3, 38, 2, [("finishes", None)]),
    ("classic x,x,2,15/-/x,56,56,56/- r 0", 1, 2, 15, []),
]


@pytest.mark.parametrize(("text", "roll", "better", "other", "reasons"), CASES)
def test_a_reason_is_what_one_move_has_and_the_other_lacks(text, roll, better, other, reasons):
    position = Position.parse(text)
    moves = {move.origin: move for move in position.moves(roll)}
    assert why_better(position, roll, moves[better], moves[other]) == reasons


def test_a_start_square_that_an_entering_piece_could_take_is_not_called_safe():
    position = Position.parse("classic x,x,2,23/-/x,56,56,56/- r 0")
    other, onto_start = position.moves(3)
    assert why_better(position, 3, onto_start, other) == []


def test_a_piece_that_joins_its_partners_makes_a_blockade():
    position = Position.parse("classic x,x,2,15/x,x,x,x/x,x,x,31/x,x,x,x r 0 rules=teams")
    assert why_better(position, 3, *position.moves(3))[0].code == "blockade"


def test_a_hint_is_for_the_partners_pieces_once_ones_own_are_in():
    waiting = "x,x,x,x"
    seats = ["82,82,82,82", waiting, waiting, "x,x,3,10", "x,x,x,1", waiting]
    position = Position.parse(f"popular6 {'/'.join(seats)} r 0 rules=teams")
    assert hint(position, 4)["origin"] == 10
    assert hint(position, 4)["reasons"][0] == {"code": "captures", "seat": 4}


def on_turn(position, seat):
    variant, pieces, _, fourth, *rest = str(position).split()
    rest = [field for field in rest if not field.startswith("tries=")]
    fourth = fourth if variant.startswith("twist") else "0"
    return Position.parse(" ".join([variant, pieces, LETTERS[seat], fourth, *rest]))


@lru_cache(100)
def captures_by(position, hunter):
    """Found by playing every roll out: the seat and step of each piece that it could send back."""
    if hunter not in position.playing:
        return set()
    before = on_turn(position, hunter)
    return {
        (move.captures, step)
        for roll in set(before.faces)
        for move, after in before.outcomes(roll)
        if move and move.captures is not None
        for step in before.pieces[move.captures]
        if before.pieces[move.captures].count(step) > after.pieces[move.captures].count(step)
    }


class Played:
    def __init__(self, before, roll, move):
        self.before, self.move, self.after = before, move, before.play(roll, move)
        self.side = before.side_of(before.turn)

    def square(self, step):
        return self.before.rules.board.paths[self.before.mover][step]

    def company(self, step):
        paths, pieces = self.before.rules.board.paths, self.after.pieces
        squares = [paths[seat][at] for seat in self.side for at in pieces[seat] if at != YARD]
        return squares.count(self.square(step))

    def lost(self, seat):
        return sum(self.before.pieces[seat]) - sum(self.after.pieces[seat])

    def exposed(self, *hunters):
        """The side's pieces within reach, by where they stood before the move."""
        mover, (origin, target, _) = self.before.mover, self.move
        return {
            (mover, origin) if piece == (mover, target) else piece
            for hunter in hunters or self.after.playing
            for piece in captures_by(self.after, hunter)
            if piece[0] in self.side
        }


def holds(code, enemy, this, other):
    before, after, (origin, target, _) = this.before, this.after, this.move
    seat, mover, rules = before.turn, before.mover, before.rules
    own, paths = after.pieces[mover], rules.board.paths

    def both(test):
        return test(this) and not test(other)

    match code:
        case "wins":
            return after.places[seat] == 1
        case "captures":
            return this.lost(enemy) > 0 and other.move.captures is None
        case "captures_further":
            return this.lost(enemy) > other.lost(other.move.captures) > 0
        case "opens_centre":
            return seat not in before.captured and both(lambda it: seat in it.after.captured)
        case "frees_yard":
            held = rules.holds_yard
            return held(before.pieces[seat]) and not held(own) and held(other.after.pieces[seat])
        case "escapes":
            return bool((other.exposed() - this.exposed()) & captures_by(before, enemy))
        case "stays_clear":
            return bool(other.exposed(enemy) - this.exposed() - captures_by(before, enemy))
        case "finishes":
            home = both(lambda it: it.move.origin < rules.board.goal <= it.move.target)
            return home or (seat in after.places and target >= rules.board.goal)
        case "enters":
            return own.count(YARD) < before.pieces[mover].count(YARD)
        case "home_stretch":
            seats_on = [sum(this.square(step) in path for path in paths) for step in this.move[:2]]
            return seats_on[0] > seats_on[1] == 1 and target < rules.board.goal
        case "blockade" | "pair":
            family = {"blockade": "classic", "pair": "popular"}[code]
            untouched = (mover, target) not in set().union(
                *(captures_by(after, each) for each in after.playing)
            )
            return rules.family == family and this.company(target) > 1 and untouched
        case "safe":
            hunted = any((mover, target) in captures_by(after, each) for each in after.playing)
            return target in rules.safe and not hunted
        case "rolls_again":
            return both(lambda it: it.after.turn == seat)
        case "keeps_blockade":
            step = other.move.origin
            return rules.family == "classic" and this.company(step) > 1 >= other.company(step)
        case "keeps_safe":
            step = other.move.origin
            stays = step in own and (mover, step) not in this.exposed()
            return step in rules.safe and other.move.target not in rules.safe and stays
        case "chases":
            gained = captures_by(after, mover) - captures_by(other.after, mover)
            return enemy in {victim for victim, _ in gained}
    raise AssertionError(f"{code} from {origin} is not checked")


def choices_in_a_game(variant, house_rules, rng):
    position = Position.start(variant, rng.choice(player_counts(variant, house_rules)), house_rules)
    while not position.over:
        roll = rng.choice(position.faces)
        moves = position.moves(roll)
        if len(moves) > 1:
            yield position, roll
        position = position.play(roll, rng.choice(moves or [None]))


def test_every_reason_given_is_true_under_every_kind_of_rules():
    rng, given, for_partner = random.Random(1), set(), 0
    rule_sets = list(every_rule_set())
    plain = [each for each in rule_sets if len(each[1]) < 2]
    for variant, house_rules in plain + rng.sample(rule_sets, 20):
        choices = list(choices_in_a_game(variant, house_rules, rng))
        for position, roll in rng.sample(choices, min(10, len(choices))) + choices[-3:]:
            for_partner += position.mover != position.turn
            played = [Played(position, roll, move) for move in position.moves(roll)]
            for this, other in permutations(played, 2):
                for code, enemy in why_better(position, roll, this.move, other.move):
                    assert enemy not in this.side
                    assert holds(code, enemy, this, other), (code, position, roll, this.move)
                    given.add(code)
    assert given == set(get_args(Code))
    assert for_partner
