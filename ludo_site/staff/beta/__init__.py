"""The gates and their codes."""
