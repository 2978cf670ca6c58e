"""One game, from its first roll to its record. It knows nothing of tables."""

import wire.moved  # noqa: F401
