import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.support")

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture
def table(db):
    from tests.support.table import AW, Table

    return Table(AW, ["Keeler", "Bish", "Marie"])


@pytest.fixture
def crew(db):
    from tests.support.table import UW, Table

    return Table(UW, ["Ysolde", "Tam", "Oke"])


def _seat(of, pick):
    return pytest.fixture(lambda request: pick(request.getfixturevalue(of)))


mc = _seat("table", lambda table: table.mc)
ana = _seat("table", lambda table: table.players[0])
ben = _seat("table", lambda table: table.players[1])
keeler = _seat("table", lambda table: table.characters[0])
bish = _seat("table", lambda table: table.characters[1])
marie = _seat("table", lambda table: table.characters[2])

gm = _seat("crew", lambda crew: crew.mc)
ysolde = _seat("crew", lambda crew: crew.characters[0])
tam = _seat("crew", lambda crew: crew.characters[1])
oke = _seat("crew", lambda crew: crew.characters[2])


@pytest.fixture
def outsider(db):
    from tests.support.table import Person

    return Person("Zed")
