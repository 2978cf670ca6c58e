from accounts import gates, sockets
from lobby.matching import live_lobby
from lobby.matching.open_challenges import send_open_challenges


class LobbyConsumer(sockets.PlayerConsumer):
    async def opened(self) -> None:
        await super().opened()
        self.check()
        if "quiet" not in self.flags:
            await live_lobby.listen(self)
        await send_open_challenges(self)

    def check(self) -> None:
        super().check()
        gates.require(self.who, sockets.closed_gates)

    def closed(self) -> None:
        live_lobby.stop_listening(self)
        super().closed()
