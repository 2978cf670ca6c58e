"""Tables: seats, presence, the clock, chat, challenges and the lobby."""

import wire.moved  # noqa: F401
