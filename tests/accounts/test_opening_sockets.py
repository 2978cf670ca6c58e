"""What happens to a player just after their socket has read who they are still takes hold."""

import asyncio
from datetime import timedelta

import pytest
from django.utils import timezone

from accounts import events, relations, sockets
from accounts.models import Player
from tests.guests import Guest
from wire import background, bus
from wire.batches import Batched
from wire.refusals import Refusal


@pytest.fixture
def ann(transactional_db):
    return Guest("Ann")


@pytest.fixture
def open_socket(ann, monkeypatch):
    async def open_socket(meanwhile):
        def overtaken(session_keys):
            (who,) = sockets.let_all_in(session_keys)
            meanwhile(Player.objects.get(pk=who.player))
            return [who]

        monkeypatch.setattr(sockets, "_let_in", Batched(overtaken))
        monkeypatch.setattr(background, "loop", asyncio.get_running_loop())
        socket = sockets.PlayerConsumer()
        socket.session_key = ann.cookies["sessionid"].value
        await socket.opened()
        socket.closed()
        return socket.who

    return open_socket


def sanction(field):
    def impose(player):
        Player.objects.update(**{field: timezone.now() + timedelta(days=1)})
        bus.publish(events.PlayersChanged([player.pk]))

    return impose


async def test_a_ban(open_socket):
    with pytest.raises(Refusal, match="banned"):
        await open_socket(sanction("banned_until"))


async def test_a_silence(open_socket):
    assert (await open_socket(sanction("silenced_until"))).silenced_until


async def test_a_block(open_socket):
    who = await open_socket(lambda ann: relations.add(Player.objects.create(), ann, "block"))
    assert who.blocked_by


async def test_the_end_of_the_session(ann, open_socket):
    def sign_out(player):
        ann.session.flush()
        bus.publish(events.SessionsEnded(player.pk))

    with pytest.raises(Refusal, match="session_expired"):
        await open_socket(sign_out)
