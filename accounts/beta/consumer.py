import msgspec

from accounts.beta import redeeming
from accounts.sockets import PlayerConsumer
from wire import database
from wire.consumer import Active, Message, Ping


class Code(Message, tag="code"):
    code: str


class BetaConsumer(PlayerConsumer):
    messages = msgspec.json.Decoder(Ping | Active | Code)

    async def handle(self, message: Code) -> None:
        await database.run(redeeming.admit, self.session_key, self.address, message.code)
        self.reply({"type": "admitted"})
