"""What the browser's engine fetches."""

import gzip

import numpy as np

from games import engine_files
from games.bots.network import Network, in_bytes, trained
from tests.servers import ROOT

WEIGHTS = sorted((ROOT / "games/bots/weights").glob("*.npz"))


def test_the_data_and_all_the_weights_fit_a_phone(client, db):
    answers = [client.get(url, headers={"Accept-Encoding": "gzip"}) for url in engine_files.urls()]
    assert len(answers) == 1 + len(WEIGHTS)
    assert sum(len(answer.content) for answer in answers) < 175_000
    for answer, file in zip(answers, engine_files.files(), strict=True):
        assert gzip.decompress(answer.content) == file.content
        assert "immutable" in answer["Cache-Control"]
        assert not answer.cookies


def test_another_releases_file_is_not_found(client, db):
    assert client.get("/engine/rules.000000000000.json").status_code == 404


def test_python_plays_by_the_very_numbers_that_are_sent():
    for file in WEIGHTS:
        for weights in trained(file.stem).weights:
            multiples, units = in_bytes(weights)
            assert np.array_equal(multiples * units.astype(np.float32), weights)


def test_a_file_from_before_weights_were_rounded_still_loads(tmp_path):
    network = Network.untrained("twist5", np.random.default_rng(1))
    halves = [array.astype(np.float16) for array in network.parameters]
    np.savez_compressed(tmp_path / "old.npz", *halves)
    loaded = Network.load(tmp_path / "old.npz")
    assert all(map(np.array_equal, loaded.parameters, halves))
