"""How long a review takes: `python -m tests.bench.review_time`."""

import random
import statistics
import time

from games.bots import choose
from games.bots.review import review
from games.rules import VARIANTS, Position

GAMES = 20


def turns_of(position, rng):
    while not position.over:
        roll = rng.choice(position.faces)
        move = choose(position, roll, "medium")
        played = {"action": "move", "origin": move.origin} if move else {"action": "pass"}
        yield {"seat": position.turn, "roll": roll, **played}
        position = position.play(roll, move)


def main():
    rng = random.Random(1)
    for variant in VARIANTS:
        for players in (2, 4):
            start = Position.start(variant, players)
            games = [list(turns_of(start, rng)) for _ in range(GAMES)]
            seconds = []
            for turns in games:
                began = time.process_time()
                review(start, turns)
                seconds.append(time.process_time() - began)
            print(
                f"{variant}, {players} players: median {statistics.median(map(len, games)):.0f} "
                f"turns and {statistics.median(seconds):.2f} s of CPU, slowest {max(seconds):.2f} s"
            )


if __name__ == "__main__":
    main()
