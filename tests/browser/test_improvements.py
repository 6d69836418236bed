"""Improving a built character, on a phone."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def doc(flats):
    """Ana's page, on an Angel with an improvement waiting."""
    ana = flats.ana
    moves = ["sixth-sense", "touched-by-death"]
    ana.character = ana.api.call("POST", f"{flats.path}characters/", name="Doc", playbook="angel", moves=moves)
    ana.api.call("POST", f"characters/{ana.character['id']}/experience/", amount=5)
    ana.page.goto(f"/{flats.path}?sheet={ana.character['id']}")
    ana.wait_until_live()
    return ana


def test_a_move_is_borrowed_and_its_line_is_ticked(doc):
    doc.answer("improvement", "Choose…")
    doc.pick("A new move")
    doc.drawer.locator("summary", has_text="Battlebabe").click()
    doc.drawer.locator("label:visible", has_text="Merciless").click()
    doc.submit_drawer("Take it")

    doc.tab("Sheet")
    doc.sheet.locator("summary", has_text="Improvements").click()
    ticks = doc.sheet.get_by_role("group", name="A move from another playbook")
    expect(ticks.get_by_role("button", pressed=True)).to_have_count(1)
    ticks.get_by_label("Tick 1").click()
    expect(ticks.get_by_role("button", pressed=True)).to_have_count(0)


@pytest.mark.slow
def test_a_new_playbook_is_picked_at_twelve_and_leads_to_its_holding(doc):
    path = f"characters/{doc.character['id']}/"
    doc.api.call("PATCH", path, harm=6)
    doc.api.call("POST", f"{path}untenable/")
    doc.answer("untenable", "Change playbook")
    doc.answer("improvement-detail", "Choose…")
    doc.pick("Sixth Sense")
    doc.pick("Hardholder")
    doc.submit_drawer("Take it")
    doc.answer("block-options", "Choose…")
    expect(doc.drawer).to_contain_text("Holding")
    known = {move["key"] for move in doc.api.call("GET", path)["known_moves"]}
    assert known == {"touched-by-death", "leadership", "wealth"}
