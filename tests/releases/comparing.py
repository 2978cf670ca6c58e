"""Whether an answer still says all that a release's did. Fields may be added, and nothing else."""

import math


def differences(then, now, varying=frozenset(), path=""):
    """Each released field that is gone or has changed. Those in `varying` keep only their type."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            if key not in now:
                yield f"{path}.{key} is gone"
            elif key not in varying or type(value) is not type(now[key]):
                yield from differences(value, now[key], varying, f"{path}.{key}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, varying, f"{path}[{index}]")
    elif not _same(then, now):
        yield f"{path} was {then!r}, and is {now!r}"


def _same(then, now):
    if isinstance(then, float) and isinstance(now, float):
        # The last digit of a chance of winning depends on the processor.
        return math.isclose(then, now, abs_tol=0.001)
    return type(then) is type(now) and then == now
