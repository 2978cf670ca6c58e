"""The sockets of the lobby and of the tables."""
