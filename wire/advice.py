"""Advice for the host, in the log. Any visitor can prompt it, so it is not repeated at once."""

import logging
import time

QUIET_SECONDS = 3600

logger = logging.getLogger(__name__)
_given_at: dict[str, float] = {}


def give(advice: str) -> None:
    now = time.monotonic()
    if advice not in _given_at or now - _given_at[advice] > QUIET_SECONDS:
        _given_at[advice] = now
        logger.warning(advice)
