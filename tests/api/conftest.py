import pytest

from tests.api.things import make_things


@pytest.fixture
def no_rate_limits(settings):
    """For a test that sends requests by the thousand, where a 429 would hide what each really gets."""
    settings.RATE_LIMITS = False


@pytest.fixture
def things(table, no_rate_limits):
    return make_things(table)
