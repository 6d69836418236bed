import gc
from datetime import timedelta
from functools import cache
from unittest.mock import patch

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.support")

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.get_closest_marker("packaging"):
            item.add_marker(pytest.mark.slow)
            item.add_marker(pytest.mark.once)


def pytest_collection_finish():
    # What has been imported lives to the end, and each full garbage collection would walk all of it.
    gc.freeze()


@pytest.fixture(scope="session")
def original_tables(django_db_setup, django_db_blocker):
    from tests.support.copies import Original
    from tests.support.table import AW, UW, Table

    with django_db_blocker.unblock():
        return {
            "table": Original(lambda: Table(AW, ["Keeler", "Bish", "Marie"])),
            "crew": Original(lambda: Table(UW, ["Ysolde", "Tam", "Oke"])),
        }


@pytest.fixture(scope="session", autouse=True)
def each_picture_is_decoded_once():
    """It takes a new process, and most tests upload the same file."""
    from pictures import decoder

    with patch.object(decoder, "read_picture", cache(decoder.read_picture)):
        yield


@pytest.fixture
def table(db, original_tables):
    return original_tables["table"].copy()


@pytest.fixture
def crew(db, original_tables):
    return original_tables["crew"].copy()


mc = pytest.fixture(lambda table: table.mc)
ana = pytest.fixture(lambda table: table.players[0])
ben = pytest.fixture(lambda table: table.players[1])
keeler = pytest.fixture(lambda table: table.characters[0])
bish = pytest.fixture(lambda table: table.characters[1])
marie = pytest.fixture(lambda table: table.characters[2])

gm = pytest.fixture(lambda crew: crew.mc)
ysolde = pytest.fixture(lambda crew: crew.characters[0])
tam = pytest.fixture(lambda crew: crew.characters[1])
oke = pytest.fixture(lambda crew: crew.characters[2])


@pytest.fixture
def outsider(db):
    from tests.support.table import Person

    return Person("Zed")


@pytest.fixture
def no_rate_limits(settings):
    """For a test that sends requests by the thousand, where a 429 would hide what each really gets."""
    settings.RATE_LIMITS = False


@pytest.fixture
def nobody_leaves(monkeypatch):
    """For pages that send no heartbeat, whose people would stop being here on a slow machine."""
    monkeypatch.setattr("campaigns.selectors.campaigns.PRESENCE", timedelta(days=1))
