"""Chat at a table: its lines, the ready-made phrases, and reports to the staff."""

from lobby.chat.lines import *  # noqa: F403
