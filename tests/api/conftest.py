import pytest

from tests.api.things import make_things


@pytest.fixture
def things(table):
    return make_things(table)
