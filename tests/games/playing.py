"""Seeded games for tests to look at."""

import random

from games import dice
from games.bots import choose
from games.rules import VARIANTS, Position, replay
from games.rules.options import rule_sets

SERVER_SEED = "5d0e" * 16
PLAYER_SEEDS = ["07be", "a41f"]
NEWER = {"popular", "popular6", "german", "all_in_yard", "two_pieces", "three_tries", "teams"}
"""With these there are hundreds of rule sets, too many to play each at length."""


def every_rule_set():
    """Each variant with each combination of the house rules that fit it."""
    for name in VARIANTS:
        for house_rules in rule_sets(name):
            yield name, house_rules


def record_of(start, levels=None, resign_at=None, seeds=PLAYER_SEEDS):
    """A whole game's record. At turn `resign_at`, the seat on turn rolls and then resigns."""
    rng, position, turns = random.Random(1), start, []
    while not position.over:
        seat = position.turn
        roll = dice.roll(SERVER_SEED, seeds, len(turns), position.faces)
        if len(turns) + 1 == resign_at:
            turns.append({"action": "resign", "seat": seat, "roll": roll, "origin": None})
            position = position.leave(seat)
            continue
        move = choose(position, roll, (levels or {}).get(seat, "easy"), rng)
        action, origin = ("move", move.origin) if move else ("pass", None)
        turns.append({"action": action, "seat": seat, "roll": roll, "origin": origin})
        position = position.play(roll, move)
    return {
        "variant": start.variant,
        "house_rules": list(start.house_rules),
        "status": "over",
        "start": str(start),
        "position": str(position),
        "seats": [
            {"seat": seat, "player": str(seat), "name": "Åse", "place": position.places[seat]}
            for seat in start.seats
        ],
        "turns": turns,
        "positions": [str(each) for each in replay(start, turns)],
        "dice": {
            "commitment": dice.commitment(SERVER_SEED),
            "player_seeds": list(seeds),
            "server_seed": SERVER_SEED,
        },
    }


TWO_PLAYERS = Position.start("classic", 2)
