import pytest

from tests.editor.support import Draft

blank = pytest.fixture(lambda outsider: Draft(outsider, name="Low Tide", stats="Grit, Wits"))
