"""A stat keeps its key when it is renamed, and people are shown only its name."""

import pytest

from tests.editor.support import Draft
from tests.support.table import text_of


@pytest.fixture
def wren(outsider):
    draft = Draft(outsider, copy="apocalypse-world")
    draft.change("stats/hard", label="Iron")
    return draft.play()


def test_the_log_names_it(wren):
    wren.set(stats={"hard": 2})
    assert "Iron 0 → +2" in wren.player.latest["text"]
    wren.set(highlights=["hard", "cool"])
    assert "Iron, cool" in wren.player.latest["text"]


def test_a_request_for_a_roll_names_it(wren):
    request = wren.do("roll-requests", move="stat-roll", stat="hard")
    assert "with Iron" in request["text"]


def test_an_improvement_names_it(wren):
    wren.do("experience", amount=5)
    wren.answer("improvement", "stat:hard")
    assert wren["improvements"] == ["+1 Iron"]


def test_the_moves_reference_names_it(wren):
    page = text_of(wren.player.browser.get(f"/campaigns/{wren.player.campaign}/moves/"))
    assert ("Roll +Iron" in page, "Roll +hard" in page) == (True, False)
