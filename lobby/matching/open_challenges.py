"""A challenge reaches its player on whatever page they have open."""

from collections import defaultdict
from typing import Any

from accounts.sockets import PlayerConsumer, sockets_of
from lobby.matching import challenges
from wire import background, bus, database
from wire.batches import Batched


def open_challenges(player: int | None) -> list[dict[str, Any]]:
    return of_players([player])[0] if player else []


def of_players(players: list[int]) -> list[list[dict[str, Any]]]:
    frames = defaultdict(list)
    for challenge in challenges.involving(*players):
        for player in (challenge.challenger_id, challenge.opponent_id):
            frames[player].append(challenges.describe(challenge))
    return [frames[player] for player in players]


_of_player = Batched(of_players)


async def send_open_challenges(socket: PlayerConsumer) -> None:
    for frame in await _of_player(socket.player) if socket.player else ():
        socket.reply(frame)


@bus.on(bus.Missed)
def _missed(event: bus.Missed) -> None:
    background.spawn(_resend_challenges())


async def _resend_challenges() -> None:
    for challenge in await database.insist(challenges.waiting):
        for socket in sockets_of([challenge.challenger_id, challenge.opponent_id]):
            if socket.personal:
                socket.reply(challenges.describe(challenge))
