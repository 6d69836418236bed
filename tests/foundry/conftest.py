import pytest

from tests.foundry.lanterns import module
from tests.support.table import Table


@pytest.fixture
def lanterns(db):
    return Table("lanterns", ["Wren", "Pike", "Moss"], module())


@pytest.fixture
def wren(lanterns):
    return lanterns.characters[0]
