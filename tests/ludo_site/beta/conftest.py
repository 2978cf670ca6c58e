from tests.lobby.conftest import ann, bo, clock, cy, scene  # noqa: F401
