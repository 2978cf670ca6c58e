"""The site: settings, routes, the `ludo` command, help pages and the dashboard."""

import wire.moved  # noqa: F401
