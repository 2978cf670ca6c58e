"""The admin: the dashboard, moderation, gates and codes. It is in English only."""
