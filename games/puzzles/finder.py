"""Finding puzzles: the network proposes them from self-play, and rollouts confirm or reject."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from games.bots import medium
from games.bots.hard import Option, weigh
from games.bots.network import judge_of
from games.bots.reasons import Code, why_better
from games.puzzles.puzzle import Chance, Puzzle
from games.puzzles.rollouts import margin, roll_out
from games.rules import YARD, Move, Position


class Search(NamedTuple):
    """Where to look: in how many games from which start, and for how many puzzles."""

    start: Position
    games: int
    wanted: int


SEARCHES = (
    Search(Position.start("classic", 2), 1750, 65),
    Search(Position.start("classic", 4), 200, 8),
    Search(Position.start("popular", 2), 1200, 60),
    Search(Position.start("popular", 4), 200, 12),
    Search(Position.start("popular6", 6, ["two_pieces"]), 400, 20),
    Search(Position.start("german", 2), 1400, 55),
    Search(Position.start("german", 4), 300, 15),
    Search(Position.start("twist5", 2), 1200, 65),
    Search(Position.start("twist5", 4), 500, 35),
    Search(Position.start("twist7", 2), 1000, 55),
    Search(Position.start("twist7", 3), 400, 30),
)
LEAST_LEAD = 0.03  # The whole of the interval must lie above it.
# Only a large lead, near the end of its game, can be confirmed in about a second.
PROMISING_LEAD = 0.12
LAST_TURNS = 60
FEWEST_PIECES = 4  # On their way. With fewer, one ending looks like another.
TRAPS = 0.4  # The share in which medium should go wrong.
GAMES_AT_ONCE = 100

Choice = tuple[Position, int, list[Option]]


class Candidate(NamedTuple):
    game: int
    position: Position
    roll: int
    best: Move
    lead: float  # In the network's opinion.
    choices: int
    idea: Code
    fools_medium: bool
    listed_first: bool


def find(search: Search, seed: int) -> Iterator[Puzzle | None]:
    """Puzzles, each from a game of its own, and None for each candidate that was rejected."""
    candidates = list(_candidates(search.start, search.games, seed))
    found: list[Candidate] = []
    tried: Counter[Code] = Counter()
    while candidates and len(found) < search.wanted:
        chosen = _most_wanted(candidates, found, tried)
        tried[chosen.idea] += 1
        candidates = [
            each for each in candidates if each.game != chosen.game and not _alike(each, chosen)
        ]
        if puzzle := confirm(chosen.position, chosen.roll, chosen.best.origin, seed):
            found.append(chosen)
        yield puzzle


def confirm(position: Position, roll: int, best: int, seed: int) -> Puzzle | None:
    """The puzzle, if rollouts bear out that the move from the origin `best` leads all others."""
    results = roll_out(position, roll, seed)
    chances = {
        origin: Chance(origin, _chance(each), round(margin(results[best], each), 4))
        for origin, each in results.items()
    }
    first = chances.pop(best)
    if any(first.chance - each.chance - each.margin < LEAST_LEAD for each in chances.values()):
        return None
    others = sorted(chances.values(), key=lambda each: each.chance, reverse=True)
    return Puzzle(str(position), roll, (first, *others))


def in_daily_order(by_table: Sequence[Sequence[Puzzle]], seed: int) -> list[Puzzle]:
    """Shuffled, with each table's puzzles spread evenly over the days."""
    rng = random.Random(f"puzzle order {seed}")
    placed = [
        ((number + rng.random()) / len(puzzles), puzzle)
        for puzzles in by_table
        for number, puzzle in enumerate(rng.sample(puzzles, len(puzzles)))
    ]
    return [puzzle for _, puzzle in sorted(placed)]


def _chance(results: Sequence[float]) -> float:
    # With the luck taken off, the mean for a game that is all but decided can stray past the ends.
    return round(min(1.0, max(0.0, fmean(results))), 4)


def _most_wanted(
    candidates: Sequence[Candidate], found: Sequence[Candidate], tried: Counter[Code]
) -> Candidate:
    """A trap for medium while those are short; then a large lead, a rare idea and three choices.

    Rejected ideas count too, or one that the network misjudges would be tried over and over.
    The best move is often the back piece's, and always answering A must not pay.
    """
    short_of_traps = sum(each.fools_medium for each in found) <= TRAPS * len(found)
    too_many_first = 2 * sum(each.listed_first for each in found) > len(found)
    return max(
        candidates,
        key=lambda each: (
            short_of_traps and each.fools_medium,
            each.lead
            - 0.02 * tried[each.idea]
            + 0.04 * (each.choices > 2)
            - 0.1 * (too_many_first and each.listed_first),
        ),
    )


def _alike(one: Candidate, other: Candidate) -> bool:
    """Whether the player has the same pieces and the same roll in both."""
    return (
        len({(each.roll, each.position.pieces[_seat(each.position)]) for each in (one, other)}) < 2
    )


def _candidates(start: Position, games: int, seed: int) -> Iterator[Candidate]:
    for first in range(0, games, GAMES_AT_ONCE):
        numbers = range(first, min(games, first + GAMES_AT_ONCE))
        for game, turns in _self_play(start, numbers, seed).items():
            yield from filter(None, (_candidate(game, *turn) for turn in turns[-LAST_TURNS:]))


def _self_play(start: Position, numbers: range, seed: int) -> dict[int, list[Choice]]:
    dice = {number: random.Random(f"puzzle game {seed} {start} {number}") for number in numbers}
    turns: dict[int, list[Choice]] = {number: [] for number in numbers}
    running = dict.fromkeys(numbers, start)
    while running:
        rolled = [(each, dice[number].choice(start.faces)) for number, each in running.items()]
        weighed = weigh(judge_of(start.rules), rolled)
        for number, (position, roll), options in zip(list(running), rolled, weighed, strict=True):
            turns[number].append((position, roll, options))
            running[number] = options[0].after
            if running[number].over:
                del running[number]
    return turns


def _candidate(game: int, position: Position, roll: int, options: list[Option]) -> Candidate | None:
    (best, after, chances), *others = options
    if best is None or not others or after.over:
        return None
    seat, rules = _seat(position), position.rules
    lead = chances[seat] - others[0].chances[seat]
    on_their_way = sum(step != YARD for own in position.pieces for step in rules.unparked(own))
    if lead < PROMISING_LEAD or on_their_way < FEWEST_PIECES:
        return None
    # Whatever a player answers, the page must be able to say why the best is better.
    reasons = [why_better(position, roll, best, other.move) for other in others]
    if not all(reasons):
        return None
    fools_medium = medium.choose(position, roll) != best
    idea, first = reasons[0][0].code, position.moves(roll)[0] == best
    return Candidate(game, position, roll, best, lead, len(options), idea, fools_medium, first)


def _seat(position: Position) -> int:
    assert position.turn is not None
    return position.turn
