"""Seeded games, with all that the Python engine says of each step. `transcribe.mjs` is its twin."""

import json
import random
from itertools import count

import msgspec

from games import play
from games.bots import choose
from games.bots.network import trained_for
from games.bots.reasons import why_better
from games.rules import VARIANTS, Position
from games.rules.options import player_counts, rule_sets
from tests.servers import ROOT

OPENING_ACTIONS = 24
STALEMATES = [
    "twist5 x,20,22,23/-/x,21,22,23/- r -",
    "twist5 x,21,22,23/x,x,x,3/x,21,22,23/- g g",
    "twist5 x,21,22,23/22,24,24,24/x,21,22,23/- g g rules=places",
]


class Fraction:
    """In place of `random`, so that easy draws the same in both engines."""

    def __init__(self, value):
        self.value = value

    def choice(self, moves):
        return moves[int(self.value * len(moves))]


def dicts(named_tuples):
    return [each._asdict() for each in named_tuples]


def of_position(position):
    return {
        "position": str(position),
        "mover": position.mover,
        "places": position.places,
        "locks": position.locks._asdict(),
    }


def of_roll(position, roll):
    return {
        "moves": dicts(position.moves(roll)),
        "obstacles": dicts(position.obstacles(roll)),
        "outcomes": [str(after) for _, after in position.outcomes(roll)],
    }


def of_computers(position, roll, fraction):
    outcomes = position.outcomes(roll)
    chances = trained_for(position.rules).chances([after for _, after in outcomes]).tolist()
    return {
        "easy": choose(position, roll, "easy", Fraction(fraction)).origin,
        "medium": choose(position, roll, "medium").origin,
        "hard": choose(position, roll, "hard").origin,
        "chances": chances,
        "reasons": [dicts(why_better(position, roll, move)) for move, _ in outcomes],
    }


class Transcript:
    """`steps` are what the other engine is told to do, and `facts` what must come of each."""

    def __init__(self, start, seed, computers=()):
        self.start, self.rng, self.computers = start, random.Random(str(seed)), sorted(computers)
        self.setup = play.Setup(0, "", str(seed), (), frozenset(computers))
        self.head = play.Head(0, str(start), 0, missed="0" * len(start.pieces))
        self.steps, self.facts = [], []

    def note(self, step, facts):
        self.steps.append(step)
        self.facts.append(facts)

    def follow(self, head, *step):
        self.head = head
        said = {"seq": head.seq, "roll": head.roll, "last": msgspec.to_builtins(head.last)}
        self.note(step, {**said, **of_position(head.position)})

    def ponder(self, roll, computers=True):
        position, fraction = self.head.position, self.rng.random()
        self.note(("options", roll), of_roll(position, roll))
        if computers and len(position.moves(roll)) > 1:
            self.note(("computers", roll, fraction), of_computers(position, roll, fraction))

    def act(self, asking):
        """`asking` is the share of choices that the computers are asked about, which is slow."""
        head, rng = self.head, self.rng
        if head.roll is None:
            after = play.roll(self.setup, head, 0)
            return self.follow(after, "roll", after.last.roll)
        self.ponder(head.roll, computers=rng.random() < asking)
        origin = choose(head.position, head.roll, rng.choice(["easy", "medium"]), rng).origin
        return self.follow(play.move(self.setup, head, origin, 0), "move", origin)

    def play(self, actions=100_000, asking=0.1):
        while self.head.seq < actions and not self.head.position.over:
            self.act(asking)
        return self

    def leave(self, seat):
        self.follow(play.leave(self.setup, self.head, seat, 0), "leave", seat)
        return self

    def end_early(self):
        while not self.head.position.over:
            way = self.rng.choice(["leave", "leave", "call", "abandon"])
            if way == "leave":
                self.leave(self.rng.choice(self.head.position.playing)).play(self.head.seq + 4)
            else:
                self.follow(getattr(play, way)(self.head, 0, "player"), way)
        return self


def _starts(variant, sets):
    """The numbers of players take turns."""
    for number, house_rules in enumerate(sets):
        counts = player_counts(variant, house_rules)
        yield Position.start(variant, counts[number % len(counts)], house_rules)


def whole_games(variant):
    """Plain, with each house rule by itself, and with each of the largest mixes of them."""
    sets = list(rule_sets(variant))
    largest = [each for each in sets if not any(set(each) < set(other) for other in sets)]
    for start in _starts(variant, [*(each for each in sets if len(each) < 2), *largest]):
        yield Transcript(start, start).play()


def short_games(variant):
    """Every mix of house rules, until someone leaves or the game is stopped."""
    for start, number in zip(_starts(variant, rule_sets(variant)), count()):
        computers = start.seats[1:] if number % 3 == 0 else ()
        yield Transcript(start, start, computers).play(OPENING_ACTIONS).end_early()


def worked_cases(variant):
    """The rules' own examples, which games seldom reach by chance."""
    files = sorted((ROOT / "tests").glob("*-cases.jsonl"))
    cases = [json.loads(line) for file in files for line in file.read_text().splitlines()]
    for case in cases:
        if "roll" in case and (start := Position.parse(case["position"])).variant == variant:
            transcript = Transcript(start, start)
            transcript.ponder(case["roll"])
            yield transcript
    for start in map(Position.parse, STALEMATES):
        if start.variant == variant:
            yield from (Transcript(start, seed).play(6) for seed in range(12))
            yield from (Transcript(start, 0).leave(seat) for seat in start.playing)


def everything():
    kinds = (whole_games, short_games, worked_cases)
    return {name: [each for kind in kinds for each in kind(name)] for name in VARIANTS}
