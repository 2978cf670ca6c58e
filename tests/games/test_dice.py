"""The expected rolls come from the digests that `openssl dgst -sha256 -hmac` gives."""

import re
from collections import Counter

import pytest

from games import dice
from games.rules.twist import REAL_SHELLS
from tests.games.playing import PLAYER_SEEDS, SERVER_SEED

DIE = (1, 2, 3, 4, 5, 6)
SHELLS = (1, 2, 3, 4, 8)


def roll(n, faces):
    return dice.roll(SERVER_SEED, PLAYER_SEEDS, n, faces)


def test_a_seed_is_64_fresh_hex_digits():
    assert re.fullmatch("[0-9a-f]{64}", dice.new_seed())
    assert dice.new_seed() != dice.new_seed()


def test_the_commitment_is_the_sha256_of_the_seeds_text():
    assert dice.commitment("abc").startswith("ba7816bf8f01cfea414140de5dae2223")


def test_a_roll_is_the_first_byte_of_its_digest():
    # The digests begin 09, b8, 7b, 88, 41 and 8a.
    assert [roll(n, DIE) for n in range(6)] == [4, 5, 4, 5, 6, 1]
    assert [roll(n, SHELLS) for n in range(6)] == [8, 8, 4, 2, 1, 4]


def test_a_byte_that_would_favour_low_faces_is_skipped():
    # Digest 9 begins fe 84, and digest 107 ff 91.
    assert (roll(9, DIE), roll(9, SHELLS)) == (1, 8)
    assert (roll(107, SHELLS), roll(107, REAL_SHELLS)) == (1, 8)


@pytest.mark.parametrize("faces", [DIE, SHELLS, REAL_SHELLS])
def test_each_face_comes_as_often_as_it_should(faces):
    counts = Counter(roll(n, faces) for n in range(20_000))
    for face in set(faces):
        assert counts[face] / 20_000 == pytest.approx(faces.count(face) / len(faces), abs=0.01)
