import io
import re

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from games.bots.arena import Match, interval
from games.bots.calibration import Calibration
from games.rules import Position


def arena(arguments):
    output = io.StringIO()
    call_command("arena", *arguments.split(), verbosity=0, stdout=output)
    return output.getvalue()


def test_the_interval_is_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_the_same_seed_plays_the_same_games():
    def results(seed):
        return list(Match(Position.start("twist5", 3), "easy", "easy", seed).play(30))

    assert results(1) == results(1) != results(2)


def test_equal_players_win_equally_often():
    match = Match(Position.start("twist5", 4, ["quick"]), "easy", "easy", seed=1)
    low, high = interval(sum(match.play(200)), 200)
    assert low < 0.25 < high


def test_the_arena_prints_a_win_rate_with_its_interval():
    output = arena("--variant twist5 --house-rules quick --level medium --against easy --games 10")
    assert re.search(r"medium won \d+ of 10 games against easy: .*95% interval", output)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("--games 0", "at least 1"), ("--players 5", "not 5"), ("--house-rules real_shells", "fit")],
)
def test_options_that_do_not_fit_are_refused(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        arena(arguments)


def test_calibration_holds_forecasts_against_results():
    calibration = Calibration(Position.start("classic", 2), seed=0)
    for winner in (0, 2):
        calibration.record(np.array([[0.75, 0, 0.25, 0]]), winner)
    assert calibration.bands == [(0.2, 0.3, 2, 0.25, 0.5), (0.7, 0.8, 2, 0.75, 0.5)]
    assert calibration.error == 0.25


def test_the_win_chances_are_roughly_calibrated():
    output = arena("--calibration --variant twist5 --games 300")
    assert float(re.search(r"Mean gap: ([\d.]+) points", output)[1]) < 5


def test_games_played_together_end_as_they_do_one_by_one():
    start = Position.start("german", 2, ["two_pieces"])
    together, singly = Match(start, "hard", "medium", 1), Match(start, "hard", "medium", 1)
    assert list(together.play(12)) == [won for _ in range(12) for won in singly.play(1)]
    assert 0 < len(together.decision_seconds) < len(singly.decision_seconds)
