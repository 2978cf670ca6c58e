"""The lobby proper: listings, quick play, challenges, and finding a table by its code."""
