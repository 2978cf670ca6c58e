"""Where the system's Chromium is."""

import shutil

# The headless shell is the same engine without the browser's interface, and opens pages faster.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser")
CHROMIUM = next(filter(None, map(shutil.which, NAMES)), None)
