import asyncio
from contextlib import suppress

from channels_redis.pubsub import RedisPubSubChannelLayer
from redis.asyncio.client import PubSub

from tests.cluster.stores import Redis, installed
from tests.servers import PATIENCE
from wire import bus


async def test_the_layer_sends_again_though_its_receiver_swallows_cancellations(monkeypatch):
    """As `asyncio.wait_for` in Redis's client does on Python 3.11, if an answer comes just then."""
    reading, get_message = asyncio.Event(), PubSub.get_message

    async def stubborn(*args, **kwargs):
        monkeypatch.setattr(PubSub, "get_message", get_message)
        reading.set()
        for _ in range(2):
            with suppress(asyncio.CancelledError):
                await asyncio.Future()

    monkeypatch.setattr(PubSub, "get_message", stubborn)
    monkeypatch.setattr(bus, "SEND_SECONDS", 0.1)
    with installed(Redis) as redis:
        layer = RedisPubSubChannelLayer(hosts=[redis.url()])
        await layer.new_channel()
        await reading.wait()
        flushing = asyncio.create_task(bus._flush(layer))
        await asyncio.wait([flushing], timeout=PATIENCE)
        assert flushing.done()

        channel = await layer.new_channel()
        hearing = asyncio.create_task(layer.receive(channel))
        async with asyncio.timeout(PATIENCE):
            while not hearing.done():  # Redis may take the message before the subscription.
                await layer.send(channel, {"said": "hello"})
                await asyncio.wait([hearing], timeout=0.1)
        assert hearing.result() == {"said": "hello"}
        await bus._flush(layer)
