"""When this process last had trouble of its own, so that no player pays for it."""

import time

_trouble_at = 0.0


def note_trouble() -> None:
    global _trouble_at
    _trouble_at = time.time()


def trouble_at() -> float:
    return _trouble_at


def trouble_since(moment: float) -> bool:
    return _trouble_at > moment
