import json
from pathlib import Path

import pytest

from games.rules import Position

LINES = (Path(__file__).parents[2] / "rule-cases.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_case(case):
    position, roll = Position.parse(case["position"]), case["roll"]
    after = {
        str(move.origin) if move else "pass": position.play(roll, move)
        for move in position.moves(roll) or [None]
    }
    assert str(position) == case["position"]
    assert {origin: str(each) for origin, each in after.items()} == case["after"]
    assert after == {origin: Position.parse(text) for origin, text in case["after"].items()}
