import pytest

from tests.server.game import Game
from tests.support.server import Server


@pytest.fixture
def server(tmp_path):
    """Not yet started."""
    with Server(tmp_path) as server:
        yield server


@pytest.fixture(scope="session")
def running(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("running"), TENPLUS_RATE_LIMITS="off") as server:
        server.mc, server.ana = server.client("Mara"), server.client("Ana")
        yield server.start()


@pytest.fixture
def game(running):
    return Game(running)
