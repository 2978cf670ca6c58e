from accounts.sockets import PlayerConsumer


class BetaConsumer(PlayerConsumer):
    pass
