from urllib.parse import parse_qs

from accounts import gates, sockets
from lobby import directory
from lobby.consumers.reachable import send_open_challenges


class LobbyConsumer(sockets.PlayerConsumer):
    async def opened(self) -> None:
        await super().opened()
        self.check()
        if "quiet" not in parse_qs(self.scope["query_string"].decode("latin1")):
            await directory.listen(self)
        await send_open_challenges(self)

    def check(self) -> None:
        super().check()
        gates.require(self.who, sockets.closed_gates)

    def closed(self) -> None:
        directory.stop_listening(self)
        super().closed()
