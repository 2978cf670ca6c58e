import json
from pathlib import Path

import pytest

from games.rules import Position

CASES = [
    json.loads(line)
    for name in ("rule-cases.jsonl", "cross-cases.jsonl")
    for line in (Path(__file__).parents[2] / name).read_text(encoding="utf-8").splitlines()
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_case(case):
    position, roll = Position.parse(case["position"]), case["roll"]
    after = {
        str(move.origin) if move else "pass": position.play(roll, move)
        for move in position.moves(roll) or [None]
    }
    assert str(position) == case["position"]
    assert after.keys() == case["after"].keys()
    for origin, due in case["after"].items():
        if isinstance(due, str):
            assert str(after[origin]) == due
            assert after[origin] == Position.parse(due)
        else:
            assert after[origin].over
            assert after[origin].places == {int(seat): n for seat, n in due["places"].items()}
