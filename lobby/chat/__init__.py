"""Chat at a table: its lines, the ready-made phrases, and reports to the staff."""

from lobby.chat.lines import (
    HISTORY,
    LINES,
    MAX_LENGTH,
    Said,
    frame,
    history,
    phrases,
    say,
    show_change,
    tables_spoken_at,
)

__all__ = [
    "HISTORY",
    "LINES",
    "MAX_LENGTH",
    "Said",
    "frame",
    "history",
    "phrases",
    "say",
    "show_change",
    "tables_spoken_at",
]
