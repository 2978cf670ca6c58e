"""Finished games: records, replays, reviews, ratings, profiles and history."""
