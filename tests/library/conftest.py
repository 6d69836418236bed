import pytest

from tests.support.games import TIDE
from tests.support.table import Table


@pytest.fixture
def tide(db):
    return Table("tide", ["Wren", "Pike", "Moss"], TIDE)
