"""Prompts answered by some other button than their own, on a phone."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.slow, pytest.mark.once]


@pytest.fixture
def haul(room):
    return room.gather("Uncharted Worlds", ("Ysolde",), ("Tam",), in_session=True)


def route(person, name=""):
    return f"characters/{person.character['id']}/{name}"


def test_a_moves_card_rolls_on_the_terms_of_the_request_that_is_picked(haul):
    gm, ana, _ = haul.everyone
    ask = route(ana, "roll-requests/")
    gm.api.call("PATCH", route(ana), stats={"physique": 2})
    gm.api.call("POST", ask, move="face-adversity", stat="physique", modifier=-2)
    ana.open_move("Face Adversity")
    expect(ana.drawer).to_contain_text("with physique at −2")
    expect(ana.drawer.locator(".sum")).to_have_text("+2 physique, −2 situation")
    ana.finish_roll([4, 4])
    expect(gm.entry("Face Adversity").locator(".total b")).to_have_text("8")

    for injury in ("Burned arm", "Broken leg"):
        gm.api.call("POST", ask, move="brace", severity="major", subject=injury)
    ana.open_move("Brace for Impact")
    ana.press("Answer instead: Broken leg", ana.drawer)
    expect(ana.drawer.locator("[name=subject]")).to_have_value("Broken leg")
    ana.finish_roll([4, 4])
    expect(ana.prompt("brace", "Broken leg")).to_have_count(0)
    expect(ana.prompt("brace", "Burned arm")).to_be_visible()
    assert [injury["note"] for injury in gm.api.call("GET", route(ana))["injuries"]] == ["Broken leg"]


def test_a_call_is_refused_from_the_debts_drawer(haul):
    gm, ana, _ = haul.everyone
    faction = gm.api.call("POST", f"{haul.path}factions/", name="Orion Combine")["id"]
    gm.api.call("PATCH", route(ana), debts=[{"faction": faction, "value": 2}])
    for demand in ("Carry a crate", "Lose a file"):
        gm.api.call("POST", route(ana, "debts/call/"), faction=faction, note=demand)
    ana.answer("debt-called", "Accept", about="Carry a crate")
    ana.tab("Sheet")
    ana.press(re.compile("^Orion Combine"), ana.sheet)
    expect(ana.drawer).to_contain_text("Agreed to: Carry a crate")
    ana.press("Refuse +1", ana.drawer.locator("#debt-account"))
    expect(ana.prompt("debt-called")).to_have_count(0)
    sheet = gm.api.call("GET", route(ana))
    assert (sheet["debts"][0]["value"], len(sheet["promises"])) == (3, 1)


def test_closing_the_form_for_a_new_move_keeps_the_improvement(flats):
    ana = flats.ana
    ana.api.call("POST", route(ana, "experience/"), amount=5)
    ana.press("A new move", ana.prompt("improvement"))
    expect(ana.drawer).to_be_visible()
    ana.page.keyboard.press("Escape")
    assert ana.api.call("GET", route(ana))["improvements"] == []
    ana.press("A new move", ana.prompt("improvement"))
    ana.fill("Name", "Insano")
    ana.submit_drawer("Add")
    expect(ana.prompt("improvement")).to_have_count(0)
    assert ana.api.call("GET", route(ana))["improvements"] == ["A new move: Insano"]


def test_go_aggro_asks_for_a_target(flats):
    ana = flats.ana
    ana.open_move("Go Aggro")
    ana.press(re.compile("^Roll"), ana.drawer)
    expect(ana.drawer.locator("[name=target]").first).to_be_focused()
    ana.pick("Other…")
    ana.press(re.compile("^Roll"), ana.drawer)
    expect(ana.drawer.locator("[name=target_name]")).to_be_focused()
    ana.fill("On whom, by name", "Dremmer")
    ana.finish_roll([5, 5])
    expect(flats.mc.prompt("go-aggro", "on Dremmer")).to_be_visible()
