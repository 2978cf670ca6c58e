import msgspec

from accounts.beta import admission
from accounts.sockets import PlayerConsumer
from wire import database
from wire.consumer import Active, Message, Ping


class Code(Message, tag="code"):
    code: str


class BetaConsumer(PlayerConsumer):
    messages = msgspec.json.Decoder(Ping | Active | Code)

    async def handle(self, message: Code) -> None:
        await database.run(admission.admit, self.session_key, self.address, message.code)
        self.reply({"type": "admitted"})
