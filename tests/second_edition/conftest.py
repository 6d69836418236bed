import pytest

from tests.support.copies import Original
from tests.support.table import AW_2E, Table


@pytest.fixture(scope="session")
def original_table(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        return Original(lambda: Table(AW_2E, ["Keeler", "Bish", "Marie"]))


@pytest.fixture
def table(db, original_table):
    return original_table.copy()


@pytest.fixture
def raiders(mc):
    """A small gang."""
    return mc.add_npc("Raiders", size="small", weapon=2, armor=1)


@pytest.fixture
def rolf(mc):
    return mc.add_npc("Rolf", weapon=2, armor=1)


@pytest.fixture
def rifle(keeler):
    """Keeler has 3-harm and 1 armor."""
    keeler.set(armor=1)
    return keeler.do("gear", name="Rifle", harm=3)["id"]
