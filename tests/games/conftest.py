import pytest

from tests.games.stored import member


@pytest.fixture
def ann(db):
    return member("Ann")


@pytest.fixture
def bo(db):
    return member("Bo")


@pytest.fixture
def cy(db):
    return member("Cy")
