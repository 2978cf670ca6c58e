"""A challenge reaches its player on whatever page they have open."""

from typing import Any

from accounts.sockets import PlayerConsumer, sockets_of
from lobby.matching import challenges
from wire import background, bus, database


def open_challenges(player: int | None) -> list[dict[str, Any]]:
    return [challenges.describe(each) for each in challenges.involving(player)] if player else []


async def send_open_challenges(socket: PlayerConsumer) -> None:
    for frame in await database.run(open_challenges, socket.player):
        socket.reply(frame)


@bus.on(bus.Missed)
def _missed(event: bus.Missed) -> None:
    background.spawn(_resend_challenges())


async def _resend_challenges() -> None:
    for challenge in await database.insist(challenges.waiting):
        for socket in sockets_of([challenge.challenger_id, challenge.opponent_id]):
            if socket.personal:
                socket.reply(challenges.describe(challenge))
