"""Uncharted Worlds' steps, skills and ship, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_creation import go_on_to, number, pick, start, step
from tests.support.browser import OVERFLOWING

pytestmark = [pytest.mark.slow, pytest.mark.once]


@pytest.fixture
def aboard(room):
    return room.gather("Uncharted Worlds", ("Ysolde",), ("Tam",), in_session=True)


def test_a_character_is_made_without_typing_and_buys_a_skill(aboard):
    ana = aboard.ana
    start(ana, aboard)
    pick(ana, "Explorer", "Military")
    go_on_to(ana, "Origin")
    pick(ana, "Brutal")
    go_on_to(ana, "Name and look")
    pick(ana, "Harrow")
    go_on_to(ana, "Stats")
    for value, stats in (("2", ["Mettle"]), ("1", ["Physique", "Expertise"]), ("-1", ["Influence"])):
        for stat in stats:
            ana.page.locator(f"#question-stats{value} .chip").filter(has_text=stat).click()
            expect(number(ana, stat)).to_contain_text(value[-1])
    go_on_to(ana, "Skills")
    pick(ana, "Recklessness", "Tactics", "Custom Vehicle", "Branded")
    expect(number(ana, "physique")).to_have_text("+2")
    go_on_to(ana, "Workspace")
    pick(ana, "Barracks")
    go_on_to(ana, "Trigger")
    pick(ana, "A foolish risk pays off.")
    go_on_to(ana, "Assets")
    for key, kind in (("first", "Firearm"), ("second", "Crew"), ("best", "Attire")):
        ana.page.locator(f"#question-gear-{key} .chip").filter(has_text=kind).click()
    expect(ana.page.locator("#to-own-attire-2")).to_be_attached()
    ana.page.locator("#to-own-attire-2").click()
    pick(ana, "Uniform", "Armored", "Shielded")
    expect(number(ana, "armor")).to_have_text("3")
    ana.page.locator("#to-finish").click()
    ana.press("Surprise me with the rest")
    expect(step(ana).locator("#unfinished")).to_have_count(0)
    ana.press("Create character")
    ana.page.wait_for_url("**/?sheet=*")
    ana.wait_until_live()
    ana.api.call("PATCH", f"characters/{ana.page.url.rpartition('=')[2]}/", experience=4)

    ana.open_move("Open Fire")
    ana.page.locator("#if-recklessness").click()
    expect(ana.page.locator("#roll-button")).to_have_text("Roll d6")
    ana.finish_roll()
    expect(aboard.mc.entry("Open Fire")).to_contain_text("Recklessness")
    ana.press("+ Add a skill")
    ana.page.locator("#drawer label").filter(has_text="Toughness").click()
    ana.submit_drawer("Add this skill")
    expect(aboard.mc.entry("Harrow buys the skill Toughness")).to_be_visible()


def test_the_crew_shares_a_ship(aboard):
    ana, mc = aboard.ana, aboard.mc
    ana.api.call("PATCH", f"characters/{ana.character['id']}/", workspace="Medical bay: Beds and scanners.")
    for person in (ana, mc):
        person.visit("Ship")
        person.wait_until_live()
    ana.page.get_by_label("The ship’s name").fill("Long Haul")
    ana.press("Launch it")
    ana.press("Add a breakage to Medical bay")
    ana.pick("Major")
    ana.submit_drawer("Add")
    expect(mc.page.locator(".card.broken")).to_contain_text("Ysolde")
    ana.press("+ Add cargo")
    ana.fill("What is it?", "Seed grain")
    ana.fill("Where it came from", "Ceres")
    ana.submit_drawer("Add")
    expect(mc.page.get_by_text("from Ceres")).to_be_visible()
    assert ana.page.evaluate(OVERFLOWING) == []
