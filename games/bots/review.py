"""Luck against skill: a finished game as the hard player sees it.

For each roll, the best move is found for every face that could have come. The dice gave a player
the difference between their chance after the best move for the real roll and the mean over all
faces. A choice cost the difference between that best move and the one played.

Those don't add up to the result, since the network's opinion before a roll is not quite the mean
of its opinions after it. A seat's `account` does: it puts every step of the chart down to the
moves, the dice or a departure.
"""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import numpy as np

from games.bots.hard import Option, weigh
from games.bots.network import Chances, Network, judge_of
from games.bots.reasons import why_better
from games.rules import Move, Position, Turn, replay
from games.rules.turns import PLAYS, move_of

MISTAKES_SHOWN = 3
# A move that costs less than half a point of winning chance is as good as the best.
NEGLIGIBLE = 0.005
DIGITS = 4
# Turns weighed at once, which bounds the memory that a very long game takes.
BATCH = 64


class Judgement(NamedTuple):
    number: int
    position: Position
    seat: int
    roll: int
    luck: Chances  # By seat.
    played: Option
    offered: list[Option]  # The best first.

    @property
    def best(self) -> Option:
        return self.offered[0]

    @property
    def had_a_choice(self) -> bool:
        return len(self.offered) > 1

    @property
    def cost(self) -> float:
        return self.cost_of(self.played)

    def cost_of(self, option: Option) -> float:
        return max(0.0, self.best.chances[self.seat] - option.chances[self.seat])


def review(
    start: Position, turns: Sequence[Turn], computers: Collection[int] = ()
) -> dict[str, Any]:
    """The review of a game, ready for JSON, as docs/library.md describes it."""
    network = judge_of(start.rules)
    positions = [start, *replay(start, turns, computers)]
    contested = [
        (number, position, turn)
        for number, (position, turn) in enumerate(zip(positions, turns, strict=False), start=1)
        if turn["action"] in PLAYS and 1 not in position.ranking
    ]
    judgements = [
        judgement
        for first in range(0, len(contested), BATCH)
        for judgement in _judge(network, contested[first : first + BATCH])
    ]
    chances = win_chances(positions)
    causes = _causes(chances, judgements)
    return {
        "chances": chances.round(DIGITS).tolist(),
        "seats": [
            {**_summary(seat, judgements), "account": _account(seat, chances, causes)}
            for seat in start.seats
        ],
        "won": _won(positions[-1], causes),
        "mistakes": _costliest(judgements),
    }


def win_chances(positions: Sequence[Position]) -> Chances:
    """By [position, seat], the chance of first place. The positions share their rules."""
    chances: Chances = judge_of(positions[0].rules).chances(positions)
    for index, position in enumerate(positions):
        if 1 in position.ranking:
            chances[index] = [place == 1 for place in position.ranking]
        elif position.over and index:  # Abandoned: the chances stay as they were.
            chances[index] = chances[index - 1]
    return chances


def _judge(network: Network, turns: Sequence[tuple[int, Position, Turn]]) -> list[Judgement]:
    faces = turns[0][1].faces
    rolls = sorted(set(faces))
    weighed = iter(weigh(network, [(position, roll) for _, position, _ in turns for roll in rolls]))
    judgements = []
    for number, position, turn in turns:
        options = {roll: [_for_first_place(each) for each in next(weighed)] for roll in rolls}
        expected = np.mean([options[face][0].chances for face in faces], axis=0)
        offered, move = options[turn["roll"]], move_of(position, turn)
        judgements.append(
            Judgement(
                number,
                position,
                turn["seat"],
                turn["roll"],
                luck=offered[0].chances - expected,
                played=next(option for option in offered if option.move == move),
                offered=offered,
            )
        )
    return judgements


def _for_first_place(option: Option) -> Option:
    """Once a seat has won, the network speaks of the next place, which the review leaves out."""
    if 1 not in option.after.ranking:
        return option
    return option._replace(chances=[float(place == 1) for place in option.after.ranking])


def _causes(chances: Chances, judgements: Sequence[Judgement]) -> dict[str, Chances]:
    """By cause and then by seat, the whole change in the chances from the start to the end."""
    played, moves = np.zeros_like(chances[0]), np.zeros_like(chances[0])
    for each in judgements:
        played += chances[each.number] - chances[each.number - 1]
        moves += np.subtract(each.played.chances, each.best.chances)
    return {"dice": played - moves, "moves": moves, "departures": chances[-1] - chances[0] - played}


def _account(seat: int, chances: Chances, causes: dict[str, Chances]) -> dict[str, float]:
    parts = {"start": chances[0], **causes, "end": chances[-1]}
    return {name: round(float(part[seat]), DIGITS) for name, part in parts.items()}


def _won(end: Position, causes: dict[str, Chances]) -> dict[str, Any] | None:
    """The winner, and what gave them most."""
    if 1 not in end.ranking:
        return None
    seat = end.ranking.index(1)
    by = max(causes, key=lambda cause: causes[cause][seat])
    return {"seat": seat, "seats": list(end.side_of(seat)), "by": by}


def _summary(seat: int, judgements: Sequence[Judgement]) -> dict[str, Any]:
    choices = [each for each in judgements if each.seat == seat and each.had_a_choice]
    return {
        "seat": seat,
        "luck": round(float(sum(each.luck[seat] for each in judgements)), DIGITS),
        "cost": round(float(sum(each.cost for each in choices)), DIGITS),
        "choices": len(choices),
        "best_choices": sum(each.cost < NEGLIGIBLE for each in choices),
        "mistakes": _costliest(choices),
    }


def _costliest(judgements: Sequence[Judgement]) -> list[dict[str, Any]]:
    worst = sorted(judgements, key=lambda each: each.cost, reverse=True)[:MISTAKES_SHOWN]
    return [
        {
            "turn": each.number,
            "seat": each.seat,
            "moved": each.position.mover,
            "roll": each.roll,
            "position": str(each.position),
            "played": each.played.move._asdict(),
            "better": each.best.move._asdict(),
            "cost": round(each.cost, DIGITS),
            "reasons": _reasons(each, each.best.move, each.played.move),
            "locks": each.position.locks._asdict(),
            "moves": _moves(each, each.best.move, each.played.move),
        }
        for each in worst
        if each.cost >= NEGLIGIBLE and each.played.move and each.best.move
    ]


def _moves(judgement: Judgement, best: Move, played: Move) -> list[dict[str, Any]]:
    """Every move that there was, so that a page can let its reader try them all."""
    moves = []
    for option in judgement.offered:
        assert option.move
        cost = judgement.cost_of(option)
        good = cost < NEGLIGIBLE
        pair = (option.move, played) if good else (best, option.move)
        moves.append(
            {
                **option.move._asdict(),
                "cost": round(cost, DIGITS),
                "good": good,
                "reasons": _reasons(judgement, *pair),
                "position": str(option.after),
                "locks": option.after.locks._asdict(),
            }
        )
    return sorted(moves, key=lambda move: move["origin"])


def _reasons(judgement: Judgement, move: Move, than: Move) -> list[dict[str, Any]]:
    return [each._asdict() for each in why_better(judgement.position, judgement.roll, move, than)]
