"""A challenge reaches its player on whatever page they have open."""

from typing import Any

from accounts.sockets import PlayerConsumer
from lobby import challenges
from wire import database


def open_challenges(player: int | None) -> list[dict[str, Any]]:
    return [challenges.describe(each) for each in challenges.involving(player)] if player else []


async def send_open_challenges(socket: PlayerConsumer) -> None:
    for frame in await database.run(open_challenges, socket.who.player):
        socket.reply(frame)
