import pytest

from tests.support.server import Server


@pytest.fixture
def server(tmp_path):
    """Not yet started."""
    with Server(tmp_path) as server:
        yield server
