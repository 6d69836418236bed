import pytest

cy = pytest.fixture(lambda table: table.players[2])
