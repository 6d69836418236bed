import pytest

from tests.api.things import make_things


@pytest.fixture
def things(table, no_rate_limits):
    return make_things(table)
