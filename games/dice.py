"""Dice that anyone can check: every roll follows from seeds fixed before the game began."""

import hashlib
import hmac
import secrets
from collections.abc import Sequence


def new_seed() -> str:
    """A server seed: 64 random hex digits."""
    return secrets.token_hex(32)


def commitment(server_seed: str) -> str:
    """What the server shows in advance, so that it cannot change its seed later."""
    return hashlib.sha256(server_seed.encode("ascii")).hexdigest()


def roll(server_seed: str, player_seeds: Sequence[str], n: int, faces: Sequence[int]) -> int:
    """Roll number n of a game, counted from 0. The players' seeds come sorted, as in a record."""
    message = f"{','.join(player_seeds)}:{n}"
    digest = hmac.digest(server_seed.encode("ascii"), message.encode("ascii"), "sha256")
    # Bytes past the last whole multiple of the faces would favour the low ones. That all 32 are
    # such bytes has a chance of 2 ** -192 at most.
    limit = 256 - 256 % len(faces)
    return next(faces[byte % len(faces)] for byte in digest if byte < limit)
