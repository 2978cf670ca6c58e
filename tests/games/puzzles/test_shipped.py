"""The puzzles that come with the package are what docs/puzzles.md says of them."""

from collections import Counter
from datetime import date, timedelta
from hashlib import sha256

import pytest

from games.bots import hard, medium
from games.puzzles import finder
from games.puzzles.days import KEPT_OPEN, number_for
from games.puzzles.puzzle import shipped
from games.rules import VARIANTS


def test_there_are_400_different_ones_across_all_the_games():
    assert len({(each.text, each.roll) for each in shipped()}) == len(shipped()) >= 400
    counts = Counter(each.variant for each in shipped())
    assert all(counts[variant] >= 15 for variant in VARIANTS)


def test_every_legal_move_has_a_chance_and_the_best_leads_beyond_doubt():
    for puzzle in shipped():
        best, *others = puzzle.chances
        origins = [move.origin for move in puzzle.position.moves(puzzle.roll)]
        assert sorted(each.origin for each in puzzle.chances) == sorted(origins), puzzle
        assert others, puzzle
        for other in others:
            assert 0 <= other.chance < best.chance <= 1, puzzle
            assert best.chance - other.chance - other.margin >= 0.03, puzzle


def test_mediums_rule_of_thumb_fails_at_least_a_third():
    wrong = [each for each in shipped() if medium.choose(each.position, each.roll)[0] != each.best]
    assert 3 * len(wrong) >= len(shipped())


def test_a_hint_would_agree_and_every_other_move_has_a_reason_against_it():
    for puzzle in shipped():
        assert hard.choose(puzzle.position, puzzle.roll).origin == puzzle.best, puzzle
        assert all(each["reasons"] for each in puzzle.solution()["chances"][1:]), puzzle


def test_the_best_moves_letter_gives_nothing_away():
    orders = [[move.origin for move in each.position.moves(each.roll)] for each in shipped()]
    letters = Counter(order.index(each.best) for each, order in zip(shipped(), orders, strict=True))
    assert max(letters.values()) < 0.6 * len(shipped())


def test_no_puzzle_comes_twice_among_the_days_that_are_open():
    days = [date(2027, 1, 1) + timedelta(count) for count in range(KEPT_OPEN.days + 3)]
    assert len({number_for(day, VARIANTS) for day in days}) == len(days)


def test_released_puzzles_keep_their_lines_since_stored_answers_refer_to_them():
    released = [(each.text, each.roll, each.best) for each in shipped()[:420]]
    assert sha256(repr(released).encode()).hexdigest()[:12] == "d59cd49b56a0"


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_stored_figures_are_those_of_the_rollouts(variant):
    puzzle = next(each for each in shipped() if each.variant == variant)
    again = finder.confirm(puzzle.position, puzzle.roll, puzzle.best, seed=1)
    # Another processor's rounding may turn a close choice in one of the games.
    assert sorted(again.chances) == [pytest.approx(c, abs=0.01) for c in sorted(puzzle.chances)]
