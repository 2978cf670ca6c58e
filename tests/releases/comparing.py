"""Whether an answer still says all that a release's did. Fields may be added, and nothing else."""

import math

# The last digit of a chance of winning depends on the processor.
TOLERANCE = 0.001


def differences(then, now, varying=frozenset(), path="", tolerance=TOLERANCE):
    """Each released field that is gone or has changed. Those in `varying` keep only their type."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            if key not in now:
                yield f"{path}.{key} is gone"
            elif key not in varying or type(value) is not type(now[key]):
                yield from differences(value, now[key], varying, f"{path}.{key}", tolerance)
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, varying, f"{path}[{index}]", tolerance)
    elif not _same(then, now, tolerance):
        yield f"{path} was {then!r}, and is {now!r}"


def _same(then, now, tolerance):
    if isinstance(then, float) and isinstance(now, float):
        return math.isclose(then, now, abs_tol=tolerance)
    return type(then) is type(now) and then == now
