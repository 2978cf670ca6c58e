"""The socket of a TV, which only shows a table, whoever's browser it runs in."""

from typing import Any

from lobby.live import messages
from lobby.live.consumer import TableConsumer
from lobby.tables.draft import not_seated


class ScreenConsumer(TableConsumer):
    personal = False

    def may_idle_out(self) -> bool:
        """Nobody touches a TV between games."""
        return False

    async def handle(self, message: Any) -> None:
        if not isinstance(message, messages.Turns | messages.Resync):
            raise not_seated()
        await super().handle(message)
