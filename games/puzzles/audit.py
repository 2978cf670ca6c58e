"""Measuring puzzles again, on dice that had no part in choosing them.

The finder keeps a puzzle because its rollouts went well, so those flatter it. These can't.
"""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from games.puzzles.finder import LEAST_LEAD
from games.puzzles.puzzle import Puzzle
from games.puzzles.rollouts import margin, roll_out


class Finding(NamedTuple):
    claimed: float  # The lead over the runner-up, as stored.
    measured: float  # The lead over that same move.
    least: float  # The smallest lead over any move.
    sure_of: float  # The lowest end of any lead's 95% interval.


def measure(puzzle: Puzzle, seed: int) -> Finding:
    results = roll_out(puzzle.position, puzzle.roll, f"audit {seed}")
    best = results.pop(puzzle.best)
    leads = {origin: fmean(best) - fmean(each) for origin, each in results.items()}
    ends = [leads[origin] - margin(best, each) for origin, each in results.items()]
    first, second = puzzle.chances[:2]
    claimed = first.chance - second.chance
    return Finding(claimed, leads[second.origin], min(leads.values()), min(ends))


def report(findings: Sequence[Finding]) -> Iterator[str]:
    claimed, measured, least, sure_of = zip(*findings, strict=True)
    yield f"Puzzles: {len(findings)}"
    yield f"Mean lead: {100 * fmean(claimed):.1f} points stored, {100 * fmean(measured):.1f} now"
    yield f"Smallest lead: {100 * min(least):.1f} points"
    yield f"Lead of three points or more: {sum(each >= LEAST_LEAD for each in least)}"
    yield f"Whole interval above nothing: {sum(each > 0 for each in sure_of)}"
    yield f"Whole interval above three points: {sum(each >= LEAST_LEAD for each in sure_of)}"
