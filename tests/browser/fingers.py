"""Tapping as people do. The pages ignore a tap that comes sooner than anyone could mean it."""

import time
from contextlib import suppress

from playwright.sync_api import TimeoutError as TimedOut

LOOK_MS = 550
BETWEEN_TAPS_MS = 120
CONFIRMED_MS = 10_000


def aim(target):
    """Take the time to see a thing, and give its middle."""
    target.wait_for()
    target.evaluate("(element) => element.scrollIntoView({block: 'nearest'})")
    target.page.wait_for_timeout(LOOK_MS)
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(target):
    target.page.touchscreen.tap(*aim(target))


def touch(page, spot, at):
    """A tap that carries its own time, which a busy machine can't shift."""
    browser = page.context.new_cdp_session(page)
    for kind, points in (("touchStart", [{"x": spot[0], "y": spot[1]}]), ("touchEnd", [])):
        event = {"type": kind, "touchPoints": points, "timestamp": at}
        # Chromium may never confirm a touch that lands just as its page is replaced.
        with suppress(TimedOut):
            browser.send("Input.dispatchTouchEvent", event, timeout=CONFIRMED_MS)


def double_tap(target):
    """Two taps on one spot, whatever is there by the second. The page must be a `phone`."""
    spot, start = aim(target), time.time()
    touch(target.page, spot, start)
    target.page.wait_for_timeout(BETWEEN_TAPS_MS)
    touch(target.page, spot, start + BETWEEN_TAPS_MS / 1000)
