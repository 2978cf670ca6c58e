"""What every other package needs to talk to clients, the database and other processes."""

import wire.moved  # noqa: F401
