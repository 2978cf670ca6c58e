"""Players, members, moderation, and what waits for the staff."""
