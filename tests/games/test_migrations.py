"""What the migrations work out for games that an earlier release stored."""

from importlib import import_module

import pytest
from django.apps import apps

from games.models import Action
from tests.games.stored import Stored

note_captures = import_module("games.migrations.0005_action_captures").note_captures


def captures(game):
    return dict(game.game.actions.exclude(captures=None).values_list("seq", "captures"))


@pytest.mark.parametrize(("variant", "actions"), [("classic", 300), ("twist5", 60)])
def test_a_running_games_captures_are_found_from_its_positions(ann, bo, cy, variant, actions):
    game = Stored(ann, bo, cy, "easy", variant=variant).play(60).resign(cy).play(actions)
    made = captures(game)
    assert made
    assert not game.head.position.over
    Action.objects.update(captures=None)
    note_captures(apps, None)
    assert captures(game) == made


def test_a_finished_game_is_left_alone(ann, bo):
    game = Stored(ann, bo, variant="twist5").play()
    assert captures(game)
    Action.objects.update(captures=None)
    note_captures(apps, None)
    assert not captures(game)
