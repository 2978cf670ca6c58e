"""Players: guests, members, names, settings, relations and the beta gates."""

import wire.moved  # noqa: F401
