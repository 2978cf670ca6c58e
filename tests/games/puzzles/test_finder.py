"""Finding puzzles, and the rollouts that confirm them."""

from io import StringIO
from statistics import fmean

import pytest
from django.core.management import CommandError, call_command

from games.bots import hard
from games.puzzles import audit, finder, rollouts
from games.puzzles.puzzle import Puzzle, shipped
from games.rules import Position

# With a 1, red can finish one piece or bring up the other.
ENDING = Position.parse("classic 50,55,56,56/-/52,56,56,56/- r 0")
# With a 3, red can capture yellow's last piece, or let it win.
CAPTURE = Position.parse("classic 20,50,56,56/-/49,56,56,56/- r 0")


def run(*arguments):
    out, err = StringIO(), StringIO()
    call_command("puzzles", *arguments, stdout=out, stderr=err)
    return out.getvalue(), err.getvalue()


def exact_chances(position, roll):
    """Red's chance after each move, from all the positions that can follow and no dice."""
    starts = {move.origin: after for move, after in position.outcomes(roll)}
    follows, unseen = {}, list(starts.values())
    while unseen:
        if (each := unseen.pop()) not in follows:
            faces = () if each.over else each.faces
            follows[each] = [each.play(face, hard.choose(each, face)) for face in faces]
            unseen += follows[each]
    chance = {each: float(each.ranking[0] == 1) for each in follows}
    for _ in range(100):
        chance |= {each: fmean(map(chance.get, then)) for each, then in follows.items() if then}
    return {origin: chance[after] for origin, after in starts.items()}


def test_rollouts_and_their_intervals_agree_with_an_ending_that_is_solved_exactly():
    exact = exact_chances(ENDING, 1)
    runs = [rollouts.roll_out(ENDING, 1, seed) for seed in range(40)]
    for origin, chance in exact.items():
        assert fmean(fmean(each[origin]) for each in runs) == pytest.approx(chance, abs=0.005)
    errors = [abs(fmean(each[50]) - fmean(each[55]) - (exact[50] - exact[55])) for each in runs]
    margins = [rollouts.margin(each[50], each[55]) for each in runs]
    assert sum(error <= margin for error, margin in zip(errors, margins, strict=True)) >= 35
    assert fmean(margins) < 4 * fmean(errors)


def test_only_the_move_that_leads_is_confirmed():
    assert finder.confirm(CAPTURE, 3, 20, seed=1).best == 20
    assert finder.confirm(CAPTURE, 3, 50, seed=1) is None


def test_a_seed_gives_the_same_puzzles_and_another_seed_others():
    arguments = ("--variants", "Twist5", "--most", "1")
    out, tally = run(*arguments)
    assert [Puzzle.parse(line).variant for line in out.splitlines()] == ["twist5"] * 2
    assert tally.startswith("twist5 for 2: 1 of ")
    assert run(*arguments)[0] == out != run(*arguments, "--seed", "2")[0]


def test_an_audit_throws_other_dice_than_the_finder_did_with_the_same_seed():
    puzzle = next(each for each in shipped() if each.variant == "twist5")
    finding = audit.measure(puzzle, seed=1)
    assert finding.measured != pytest.approx(finding.claimed, abs=0.001)
    out, _ = run("--audit", "--variants", "twist5", "--most", "1")
    assert f"{100 * finding.claimed:.1f} points stored, {100 * finding.measured:.1f} now" in out


def test_asking_for_none_is_refused():
    with pytest.raises(CommandError, match="--most must be at least 1"):
        run("--most", "0")
