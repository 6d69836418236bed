"""Improving a built character, on a phone."""

import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.slow, pytest.mark.once]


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
    doc.press("Choose…", doc.prompt("improvement"))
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


def test_a_new_playbook_is_picked_at_twelve_and_leads_to_its_holding(doc):
    path = f"characters/{doc.character['id']}/"
    doc.api.call("PATCH", path, harm=6)
    doc.api.call("POST", f"{path}untenable/")
    doc.answer("untenable", "Change playbook")
    doc.press("Choose…", doc.prompt("improvement-detail"))
    doc.pick("Sixth Sense")
    doc.pick("Hardholder")
    doc.submit_drawer("Take it")
    doc.press("Choose…", doc.prompt("block-options"))
    expect(doc.drawer).to_contain_text("Doc’s holding")
    known = {move["key"] for move in doc.api.call("GET", path)["known_moves"]}
    assert known == {"touched-by-death", "leadership", "wealth"}


def test_the_form_keeps_its_picks_while_others_act_and_names_the_rule(flats, doc):
    path = f"characters/{doc.character['id']}/"
    doc.api.call("PATCH", path, ticks={"stat:sharp": 1, "stat:cool": 1, "stat:hard": 2, "stat:weird": 1})
    doc.press("Choose…", doc.prompt("improvement"))
    doc.pick("Advance three")
    moves = doc.drawer.locator("#improve-advance")
    moves.get_by_text("Under Fire").click()
    flats.mc.api.call("PATCH", path, ticks={"supplier": 1})
    expect(doc.drawer.get_by_text("A supplier")).to_have_count(0)
    doc.expects_failures = True
    doc.press("Take it")
    expect(doc.drawer).to_contain_text("takes 3 moves, not 1")
    moves.get_by_text("Go Aggro").click()
    moves.get_by_text("Read a Sitch").click()
    doc.submit_drawer("Take it")

    doc.tab("Sheet")
    doc.press("Edit Doc’s details")
    doc.drawer.get_by_text("Advanced moves").click()
    doc.pick("Go Aggro")
    doc.submit_drawer("Save")
    assert doc.api.call("GET", path)["advanced"] == ["under-fire", "read-a-sitch"]
