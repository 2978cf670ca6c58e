from functools import partial

import pytest

from tests.guests import Guest
from tests.lobby.scenes import Clock, Scene


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr("django.utils.timezone.now", clock.datetime)
    return clock


@pytest.fixture
def scene(db, clock):
    return partial(Scene, clock)


@pytest.fixture
def ann(db):
    return Guest("Ann")


@pytest.fixture
def bo(db):
    return Guest("Bo")


@pytest.fixture
def cy(db):
    return Guest("Cy")


@pytest.fixture
def di(db):
    return Guest("Di")
