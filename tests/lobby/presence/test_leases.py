"""What one process makes of another's lease."""

from datetime import timedelta

import pytest

from lobby.models import Process
from lobby.presence import leases
from wire import background, outages


@pytest.fixture(autouse=True)
def other(db, clock, settings, monkeypatch):
    settings.REDIS_URL = "redis://unused"
    monkeypatch.setattr(outages, "_trouble_at", 0)
    return Process.objects.create(name="other", renewed=clock.datetime())


def test_time_counts_against_a_player_only_while_their_process_is_sound(clock, other):
    turn_began = clock.now - 20
    assert leases.were_healthy(["other", background.PROCESS], turn_began)
    other.trouble_at = turn_began + 5
    other.save()
    assert not leases.were_healthy(["other"], turn_began)
    assert leases.were_healthy(["other"], turn_began + 6)
    assert leases.were_healthy([background.PROCESS], turn_began)
    clock.now += leases.DOUBT_SECONDS
    assert not leases.were_healthy(["other"], turn_began + 6)


def test_a_lease_carries_the_time_of_the_last_trouble():
    outages.note_trouble()
    leases.renew()
    assert Process.objects.get(name=background.PROCESS).trouble_at == outages.trouble_at() > 0


def test_a_late_lease_holds_until_it_is_taken_away_and_its_process_then_finds_out(clock):
    leases.renew()
    late = clock.datetime() - timedelta(seconds=leases.LEASE_SECONDS + 1)
    Process.objects.update(renewed=late)
    assert "other" in leases.holders() - leases.alive()
    assert leases.renew()

    Process.objects.update(renewed=late)
    leases.take_away_expired()
    assert "other" not in leases.holders()
    assert not leases.renew()
