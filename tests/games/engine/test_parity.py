"""The browser's engine, run by Node, says the same as the server's."""

import base64
import inspect
import json
import re
import shutil
import subprocess
from dataclasses import fields
from pathlib import Path
from typing import get_args

import numpy as np
import pytest

from games import engine_files
from games.bots import reasons
from games.rules import VARIANTS, Position, geometry, moves, replay
from games.rules.options import player_counts, rules_for
from games.rules.variant import Variant
from tests.games.engine import transcripts
from tests.games.playing import every_rule_set

ROUNDING = 1e-5
"""NumPy adds in 32 bits and JavaScript in 64, so such near ties may go either way."""


def as_json(value):
    return json.loads(json.dumps(value, default=sorted))


def snake(name):
    return re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", name)


@pytest.fixture(scope="module")
def played():
    return transcripts.everything()


@pytest.fixture(scope="module")
def browsers(played):
    if (node := shutil.which("node")) is None:
        pytest.skip("Node is not on PATH")
    games = [game for each in played.values() for game in each]
    given = {
        "files": {f.url: base64.b64encode(f.content).decode() for f in engine_files.files()},
        "rules_url": engine_files.rules_url(),
        "rule_sets": list(every_rule_set()),
        "games": [
            {"start": str(g.start), "computers": g.computers, "steps": g.steps} for g in games
        ],
    }
    script = Path(__file__).with_name("transcribe.mjs")
    done = subprocess.run([node, script], input=json.dumps(given), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    answer = json.loads(done.stdout)
    return {**answer, "games": dict(zip(games, answer["games"], strict=True))}


def compare_computers(ours, theirs, position, roll):
    origins = [move.origin for move in position.moves(roll)]
    chosen = origins.index(theirs["hard"])
    assert theirs.pop("hint") == {"origin": theirs["hard"], "reasons": ours["reasons"][chosen]}
    chances = np.array(ours.pop("chances"))
    assert np.abs(chances - theirs.pop("chances")).max() < ROUNDING
    own = chances[:, position.turn]
    if 0 < own[chosen] < 1 and abs(own[origins.index(ours["hard"])] - own[chosen]) < ROUNDING:
        theirs["hard"] = ours["hard"]


@pytest.mark.parametrize("variant", VARIANTS)
def test_seeded_games_go_the_same_way(variant, played, browsers):
    for game in played[variant]:
        told, position = browsers["games"][game], str(game.start)
        for step, ours, theirs in zip(game.steps, as_json(game.facts), told["facts"], strict=True):
            where = f"{step} in {position}"
            assert "error" not in theirs, where
            if step[0] == "computers":
                compare_computers(ours, theirs, Position.parse(position), step[1])
            assert theirs == ours, where
            position = ours.get("position", position)
        # What the device would keep and send comes to the same end in both.
        end = [game.start, *replay(game.start, told["turns"], game.computers)][-1]
        assert told["replayed"] == str(end) == position


def test_the_games_meet_every_rule_that_has_a_name(played):
    """Otherwise a new obstacle or reason could be missing from one engine, and never come up."""
    facts = as_json([each for games in played.values() for game in games for each in game.facts])
    lasts = [each["last"] for each in facts if "last" in each]
    obstacles = {o["reason"] for each in [*facts, *lasts] for o in each.get("obstacles", ())}
    codes = {r["code"] for each in facts for some in each.get("reasons", ()) for r in some}
    assert obstacles == set(get_args(moves.Reason))
    assert codes == set(get_args(reasons.Code))
    assert {last["again"] for last in lasts if "again" in last} == set(get_args(moves.Again))
    assert {last["action"] for last in lasts if "stalemate" in last} == {"move", "resign"}
    assert any("moved" in last for last in lasts)


def test_both_have_the_same_reasons_in_the_same_order(browsers):
    assert browsers["reasons"] == list(get_args(reasons.Code))


def test_each_family_differs_from_the_others_at_the_same_points(browsers):
    def methods(of):
        own = vars(of).items()
        return {name for name, it in own if inspect.isfunction(it) and not name.startswith("_")}

    ours = {rules.family: methods(type(rules)) for rules in VARIANTS.values()}
    theirs = {family: set(map(snake, names)) for family, names in browsers["methods"].items()}
    assert theirs == {"": methods(Variant), **ours}


def test_both_read_every_field_of_every_rule_set(browsers):
    constants = Variant.__annotations__.keys() - {each.name for each in fields(Variant)}
    assert constants <= set(engine_files.FIELDS)
    for (name, chosen), theirs in zip(every_rule_set(), browsers["rule_sets"], strict=True):
        rules, board = rules_for(name, chosen), as_json(geometry(name, chosen))
        ours = {field: getattr(rules, field) for field in engine_files.FIELDS if field != "family"}
        assert {snake(field): it for field, it in theirs["fields"].items()} == as_json(ours)
        counts = player_counts(name, chosen)
        assert theirs["starts"] == [str(Position.start(name, each, chosen)) for each in counts]
        assert theirs["geometry"].items() <= board.items()
