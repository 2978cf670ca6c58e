"""A stored table, and every change to it."""
