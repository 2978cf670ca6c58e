import io

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from games.bots.features import encode
from games.bots.network import Network, trained
from games.bots.training import Trainer
from games.rules import Position


def test_the_gradients_are_the_slope_of_the_loss():
    network = Network.untrained("classic", np.random.default_rng(0))
    positions = [Position.start("classic", 3), Position.parse("classic x,4,4,20/-/x,x,9,49/- y 1")]
    targets = np.array([[0.2, 0.8, 0, 0], [0, 0, 1, 0]])
    features = encode(positions)

    def loss():
        said = network.chances(positions)[features.playing]
        return -(targets[features.playing] * np.log(said)).sum() / len(positions)

    for array, slope in zip(network.weights, network.gradients(features, targets), strict=False):
        steepest = np.unravel_index(np.abs(slope).argmax(), slope.shape)
        before = loss()
        array[steepest] += 1e-3
        assert (loss() - before) / 1e-3 == pytest.approx(slope[steepest], rel=0.05)


def test_a_little_training_teaches_that_the_leader_wins():
    trainer = Trainer("twist5", seed=0)
    list(trainer.run(10))
    lead = Position.parse("twist5 22,24,24,24/-/x,x,x,0/- r r")
    assert trainer.network.chances([lead])[0, 0] > 0.8


def test_the_same_seed_trains_the_same_weights(tmp_path):
    def train(name, seed):
        path = tmp_path / name
        call_command(
            "train", "twist5", path, rounds=1, seed=seed, verbosity=0, stdout=io.StringIO()
        )
        return Network.load(path).weights[0]

    first = train("first", 1)
    assert np.array_equal(first, train("again", 1))
    assert not np.array_equal(first, train("other", 2))


def test_a_file_that_cannot_be_written_is_refused_before_training(tmp_path):
    with pytest.raises(CommandError, match="Cannot write"):
        call_command("train", "classic", tmp_path / "missing" / "classic.npz")


def test_resuming_goes_on_from_the_packages_weights_and_leaves_them_alone(tmp_path):
    before, path = trained("twist5").weights[0].copy(), tmp_path / "more.npz"
    call_command("train", "twist5", path, rounds=1, resume=True, verbosity=0, stdout=io.StringIO())
    assert 0 < np.abs(Network.load(path).weights[0] - before).max() < 0.1
    assert np.array_equal(trained("twist5").weights[0], before)


def test_teams_can_be_trained_on_from_another_game_on_the_same_board(tmp_path):
    options = {"rounds": 1, "verbosity": 0, "stdout": io.StringIO(), "start_from": "classic"}
    call_command("train", "popular", tmp_path / "a.npz", house_rules=["teams"], **options)
    network, before = Network.load(tmp_path / "a.npz"), trained("classic").weights[0]
    assert (network.version, trained("classic").version) == (2, 1)
    assert 0 < np.abs(network.weights[0][: len(before)] - before).max() < 0.1
    with pytest.raises(CommandError, match="another board"):
        call_command("train", "german", tmp_path / "b.npz", **options)
